#include "app/pages/watch/controls/watch_actions.h"

#include <QApplication>
#include <QClipboard>

namespace queenscope {
namespace {

QWidget* makeLanguageChooser(const Styling& styling, WatchModel& model, QMenu* menu)
{
    const auto specOf = [](CodeLanguage language, qsizetype) {
        return ActionSpec{nameOf(language), titleOf(language)};
    };
    const auto actions = addChoices(menu, allCodeLanguages, specOf, [&model](CodeLanguage language) {
        model.update([](WatchView& view) { view.pseudoCode = false; });
        model.setLanguage(language);
    });
    follow(&model, &WatchModel::viewChanged, menu, [=, &model] {
        actions[model.view().pseudoCode ? CodeLanguage::Pseudo : model.language()]->setChecked(true);
    });
    return new Button(styling, menu, {"language", withMenuKeys(WatchActions::tr("Language"), menu)},
                      Button::Style::Small);
}

QWidget* makeFormChooser(const Styling& styling, WatchModel& model, QMenu* menu, WatchActions& actions)
{
    const std::array<ActionSpec, 3> specs{
        {{"all-solutions", WatchActions::tr("&All Solutions"), {}, WatchActions::tr("All solutions")},
         {"first-only", WatchActions::tr("The &First Solution Only"), {}, WatchActions::tr("First solution")},
         {"continuations",
          WatchActions::tr("&Continuation-Passing Style"),
          {Qt::Key_C},
          WatchActions::tr("Continuations")}}};
    const auto forms = addChoices(
        menu, std::array{CodeForm::AllSolutions, CodeForm::FirstOnly, CodeForm::Continuations},
        [&](CodeForm, qsizetype i) { return specs.at(i); },
        [&model](CodeForm form) {
            model.update([&](WatchView& view) {
                view.continuations =
                    form == CodeForm::Continuations && !view.continuations; // so that its key switches
                view.pace.firstOnly = form == CodeForm::FirstOnly;
            });
        });
    menu->addSeparator();
    QAction* helper = addViewSwitch(menu, {"helper", WatchActions::tr("Show the Safety &Test"), {Qt::Key_H}},
                                    model, &WatchView::showHelper);
    actions.lineByLine =
        addViewSwitch(menu, {"line-by-line", WatchActions::tr("Step &Line by Line"), {Qt::SHIFT | Qt::Key_L}},
                      model, [](auto& view) -> auto& { return view.pace.lineByLine; });
    QAction* copy = addCommand(menu, {"copy-program", WatchActions::tr("Copy the Whole &Program")}, [&model] {
        QApplication::clipboard()->setText(model.program().value().text(model.numbering()));
    });

    const auto refresh = [=, &model] {
        forms[model.form()]->setChecked(true);
        forms[CodeForm::FirstOnly]->setEnabled(model.offersFirstOnly());
        forms[CodeForm::Continuations]->setEnabled(model.offersContinuations());
        helper->setEnabled(model.program() && model.program()->hasHelper());
        copy->setEnabled(model.program().has_value());
    };
    follow(&model, &WatchModel::viewChanged, menu, refresh);
    QObject::connect(&model, &WatchModel::searchChanged, menu, refresh);
    return new Button(styling, menu, {"form", withMenuKeys(WatchActions::tr("The form of the code"), menu)},
                      Button::Style::Small);
}

} // namespace

QList<QWidget*> makeCodeChoosers(const Styling& styling, WatchModel& model, WatchActions& actions,
                                 QMenu* everywhere)
{
    return {
        makeLanguageChooser(styling, model, everywhere->addMenu(WatchActions::tr("Lan&guage of the Code"))),
        makeFormChooser(styling, model, actions.viewMenu()->addMenu(WatchActions::tr("Co&de")), actions)};
}

} // namespace queenscope
