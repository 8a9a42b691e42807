#include "app/widgets/controls/strategy_menu.h"

#include "app/base/wording/strategy_text.h"

namespace queenscope {

void groupByIdea(QMenu* menu)
{
    menu->setToolTipsVisible(true);
    const QList<QAction*> actions = menu->actions();
    for (int i = 0; i < std::ssize(allStrategies); ++i) {
        actions.at(i)->setToolTip(textOf(allStrategies.at(i)).summary);
        if (const Idea idea = rulesOf(allStrategies.at(i)).idea;
            i == 0 || idea != rulesOf(allStrategies.at(i - 1)).idea)
            menu->insertSection(actions.at(i), titleOf(idea));
    }
}

} // namespace queenscope
