#include "app/gui/watch/code_panel.h"

#include "app/gui/watch/code_view.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/look/arrangement.h"

#include <QApplication>
#include <QClipboard>
#include <QTextBlock>

namespace queenscope {
namespace {

/// Why the code is not in the chosen language, if it is not.
QString substitution(const WatchModel& model)
{
    const auto& program = model.program();
    const Search& search = model.snapshot().search;
    if (model.language() == CodeLanguage::Pseudo || (program && program->language() == model.language()))
        return {};
    if (!search.problem.isPlain() || search.order != Order::Ascending)
        return CodeView::tr("Pseudo-code: %1 needs a plain board, in ascending order.")
            .arg(titleOf(model.language()));
    return CodeView::tr("%1: there is no %2 for this one.")
        .arg(titleOf(program ? program->language() : CodeLanguage::Pseudo), titleOf(model.language()));
}

QWidget* makeLanguageChooser(const Styling& styling, WatchModel& model, QMenu* menu)
{
    const auto specOf = [](CodeLanguage language, qsizetype) {
        return ActionSpec{nameOf(language), titleOf(language)};
    };
    const auto actions = addChoices(menu, allCodeLanguages, specOf,
                                    [&model](CodeLanguage language) { model.setLanguage(language); });
    auto* button =
        new Button(styling, menu, withMenuKeys(CodeView::tr("Language"), menu), Button::Style::Small);
    button->setObjectName("language");
    follow(&model, &WatchModel::viewChanged, button, [=, &model] {
        actions[model.language()]->setChecked(true);
        button->setText(titleOf(model.language()));
    });
    return button;
}

QWidget* makeFormChooser(const Styling& styling, WatchModel& model, QMenu* menu, WatchActions& actions)
{
    const std::array<ActionSpec, 3> specs{
        {{"all-solutions", CodeView::tr("&All Solutions"), {}, CodeView::tr("All solutions")},
         {"first-only", CodeView::tr("The &First Solution Only"), {}, CodeView::tr("First solution")},
         {"continuations",
          CodeView::tr("&Continuation-Passing Style"),
          {Qt::Key_C},
          CodeView::tr("Continuations")}}};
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
    QAction* helper =
        addSwitch(menu, {"helper", CodeView::tr("Show the Safety &Test"), {Qt::Key_H}},
                  [&model](bool on) { model.update([&](WatchView& view) { view.showHelper = on; }); });
    QAction* lines = actions.lineByLine =
        addSwitch(menu, {"line-by-line", CodeView::tr("Step &Line by Line"), {Qt::SHIFT | Qt::Key_L}},
                  [&model](bool on) { model.update([&](WatchView& view) { view.pace.lineByLine = on; }); });
    QAction* copy = addCommand(menu, {"copy-program", CodeView::tr("Copy the Whole &Program")}, [&model] {
        QApplication::clipboard()->setText(model.program().value().text());
    });

    auto* button = new Button(styling, menu, withMenuKeys(CodeView::tr("The form of the code"), menu),
                              Button::Style::Small);
    button->setObjectName("form");
    const auto refresh = [=, &model] {
        QAction* chosen = forms[model.form()];
        chosen->setChecked(true);
        button->setText(chosen->iconText());
        forms[CodeForm::FirstOnly]->setEnabled(model.offersFirstOnly());
        forms[CodeForm::Continuations]->setEnabled(model.offersContinuations());
        helper->setEnabled(model.program() && model.program()->hasHelper());
        helper->setChecked(model.view().showHelper);
        lines->setChecked(model.view().pace.lineByLine);
        copy->setEnabled(model.program().has_value());
    };
    follow(&model, &WatchModel::viewChanged, button, refresh);
    QObject::connect(&model, &WatchModel::searchChanged, button, refresh);
    return button;
}

} // namespace

Canvas* makeCodePanel(const Styling& styling, WatchModel& model, WatchActions& actions)
{
    QMenu* menu = actions.menus().last();
    auto* panel = new Canvas(
        styling, [](const Painter& draw, const QRectF& box) { draw.card(box, CodeView::tr("Code")); });
    panel->setNames("code-panel", CodeView::tr("Code"));
    panel->setOpaque();
    auto* view = new CodeView(styling, model);
    panel->setReading([view] {
        const QList<int> lit = view->litLines();
        return SceneReading::list(view->toPlainText().split('\n'),
                                  lit.isEmpty() ? std::nullopt : std::optional<Count>(lit.last()));
    });
    auto* remark = new Canvas(styling, [&model](const Painter& draw, const QRectF& box) {
        const QString text = substitution(model);
        draw.text(box.adjusted(space::padding, 0, -4, 0), Qt::AlignLeft, text,
                  Painter::fitting(text, type::body.sized(12), box.width() - 16, 10), draw.theme().muted);
    });
    styling.follow(remark, [remark, &styling] { remark->setFixedHeight(styling.px(18)); });

    QHBoxLayout* head =
        layOutRow(nullptr, styling,
                  {makeLanguageChooser(styling, model, menu->addMenu(CodeView::tr("Lang&uage"))),
                   makeFormChooser(styling, model, menu->addMenu(CodeView::tr("Co&de")), actions)},
                  5, {0, 0, 7, 0});
    head->setAlignment(Qt::AlignRight);
    auto* layout = new QVBoxLayout(panel);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(head);
    layout->addWidget(view, 1);
    layout->addWidget(remark);
    styling.follow(layout, [layout, &styling] {
        // While presenting, no buttons hold the title's place.
        layout->setContentsMargins(QMargins(1, styling.isPresenting() ? 28 : 6, 1, 6) * styling.zoom());
        layout->setSpacing(styling.px(2));
    });

    const auto refresh = [=, &model] {
        QStringList lit;
        for (const int line : view->litLines())
            lit << view->document()->findBlockByNumber(line).text().trimmed();
        panel->setDescription(lit.join('\n'));
        remark->setDescription(substitution(model));
        remark->setHidden(remark->accessibleDescription().isEmpty());
        remark->update();
    };
    remark->setNames("code-remark", CodeView::tr("Language shown"));
    follow(&model, &WatchModel::moved, panel, refresh);
    QObject::connect(&model, &WatchModel::viewChanged, panel, refresh);
    return panel;
}

} // namespace queenscope
