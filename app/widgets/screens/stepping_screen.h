#pragma once

#include "app/page/stepping_page.h"
#include "app/widgets/controls/step_actions.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {

/// The screen of a stepping page: its cards, then the sentence, any timeline, and the transport.
class SteppingScreen : public Screen {
    Q_OBJECT

public:
    SteppingScreen(SteppingPage& page, const Shared& shared) : Screen(page, shared), m_stepping(page) {}

protected:
    struct Parts {
        /// Its menu gains the actions for the speed.
        const StepActions& steps;
        /// It gets the fifth button.
        QAction* jump = nullptr;
        /// Groups of further moves, for a menu.
        QList<QList<QAction*>> more;
        QList<QWidget*> besideSentence = {};
        QWidget* timeline = nullptr;
        /// In place of the page's `progress`.
        QWidget* counters = nullptr;
        Icon jumpIcon = Icon::NextSolution;
    };
    void layOut(const Parts& parts);

private:
    void makeSentence(const QString& prefix);
    QWidget* makeTransport(const Parts& parts);

    SteppingPage& m_stepping;
    Canvas* m_sentence = nullptr;
};

} // namespace queenscope
