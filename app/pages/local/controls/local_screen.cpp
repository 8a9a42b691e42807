#include "app/base/wording/keys.h"
#include "app/base/wording/language.h"
#include "app/pages/local/controls/local_board_panel.h"
#include "app/pages/local/local_words.h"
#include "app/widgets/dialogs/dialogs.h"
#include "app/widgets/screens/stepping_screen.h"
#include "core/notation/read.h"

#include <QActionGroup>

namespace queenscope {

namespace {

class LocalScreen : public SteppingScreen {
    Q_DECLARE_TR_FUNCTIONS(LocalScreen)

public:
    LocalScreen(LocalPage& page, const Shared& shared)
        : SteppingScreen(page, shared), m_page(page), m_model(page.model), m_search(addMenu(tr("&Search"))),
          m_steps(addMenu(tr("&Go")), m_model, "local-"), m_view(addMenu(tr("&View"))),
          m_board(add(page.cards.board, new LocalBoardPanel(shared, page)))
    {
        setFocusTarget(m_board);
        // Here a restart is from another board.
        m_steps.restart->setText(tr("To the S&tart"));
        m_steps.restart->setIconText(tr("Start"));
        m_steps.restart->setToolTip(withKey(tr("To the start"), Qt::Key_Home));
        Button* method = makeMethodChooser();
        QAction* restart =
            addCommand(m_search, {"random-restart", tr("&Random Restart"), {Qt::Key_R}, tr("Random restart")},
                       [this] { startFrom(view().seed % LocalView::mostSeed + 1); });
        QAction* seed =
            addCommand(m_search, {"seed", tr("Start from a See&d…"), {Qt::Key_D}}, [this] { askForSeed(); });
        QAction* sideways = addSwitch(
            m_search,
            {"sideways", tr("Allow 100 Side&ways Moves in a Row"), {Qt::Key_S}, tr("Sideways moves")},
            [this](bool on) { m_page.change([on](LocalView& view) { view.sideways = on ? 100 : 0; }); });
        QAction* trials =
            addViewSwitch(m_search, {"trials", tr("A Thousand &Trials"), {Qt::Key_T}, tr("1,000 trials")},
                          m_model, &LocalView::trials);
        QAction* million =
            addCommand(m_search, {"million", tr("A &Million Queens"), {}, tr("A million queens")}, [this] {
                m_page.change([](LocalView& view) {
                    // A typical run, of 65 moves. Half of all seeds take fewer.
                    view = {.method = LocalMethod::MinConflicts,
                            .seed = 3,
                            .largeSize = 1'000'000,
                            .costs = view.costs};
                });
            });
        m_search->addSeparator();
        QAction* arrange =
            addMode(Mode::Arranging, {"arrange", tr("&Arrange the Queens"), {Qt::Key_A}, tr("Arrange")});
        QAction* edit =
            addMode(Mode::Editing,
                    {"local-edit", tr("&Edit Given and Blocked Squares"), {Qt::Key_E}, tr("Edit board")});
        QAction* costs = addViewSwitch(m_view, {"costs", tr("The &Cost of Each Move"), {Qt::Key_C}}, m_model,
                                       &LocalView::costs);
        m_view->addSeparator();
        onChange([=, this] {
            seed->setIconText(view().start.empty() ? tr("Seed %1").arg(view().seed) : tr("Your board"));
            sideways->setVisible(view().method == LocalMethod::HillClimbing);
            sideways->setChecked(view().sideways > 0);
        });
        addControls({method}, {button(seed), button(arrange), button(trials)});
        layOut({m_steps,
                m_steps.end,
                {{restart, sideways, million, costs, edit}},
                {shownWhile(smallButton(sideways),
                            [this] {
                                return !isEditing() && (view().sideways > 0 || view().trials ||
                                                        ending() == LocalEnding::Plateau);
                            }),
                 shownWhile(smallButton(restart), [this] { return ending().has_value(); }),
                 shownWhile(smallButton(million),
                            [this] {
                                return ending() && view().method == LocalMethod::MinConflicts &&
                                       !view().largeSize;
                            }),
                 shownWhile(makeZoomButtons(),
                            [this] { return !isEditing() && (m_model.size() > 24 || view().zoom > 1); }),
                 shownWhile({makeToolChooser(styling(), {m_board}), button(edit, Button::Style::Small)},
                            [this] { return isEditing(); })}});
    }

private:
    using Mode = LocalPage::Mode;

    [[nodiscard]] const LocalView& view() const { return m_model.view(); }
    [[nodiscard]] bool isEditing() const { return m_page.mode() == Mode::Editing; }
    /// Once it is watched to its end.
    [[nodiscard]] std::optional<LocalEnding> ending() const
    {
        const LocalRun* run = m_model.run();
        return run != nullptr && run->isOver() && m_page.mode() == Mode::Watching
                   ? std::optional(run->ending())
                   : std::nullopt;
    }

    QList<QWidget*> smallButton(QAction* action, Icon icon = Icon::None)
    {
        return {button(action, Button::Style::Small, icon)};
    }
    QWidget* shownWhile(const QList<QWidget*>& buttons, const std::function<bool()>& isWanted)
    {
        QWidget* row = makeRow(styling(), buttons, 6);
        row->setParent(this);
        onChange([=] { row->setVisible(isWanted()); });
        return row;
    }

    void startFrom(int seed)
    {
        m_page.change([seed](LocalView& view) {
            view.seed = seed;
            view.start.clear();
        });
    }

    void askForSeed()
    {
        askForText(this, tr("Seed"), tr("The same seed gives the same run, on every computer."),
                   QString::number(view().seed), [this](const QString& text) {
                       startFrom(static_cast<int>(readNumber(
                           asTypedInEnglish(text), tr("the seed").toStdString(), 0, LocalView::mostSeed)));
                   });
    }

    QAction* addMode(Mode mode, const ActionSpec& spec)
    {
        QAction* action =
            addSwitch(m_search, spec, [=, this](bool on) { m_page.setMode(on ? mode : Mode::Watching); });
        onChange([=, this] {
            action->setVisible(!view().largeSize);
            action->setChecked(m_page.mode() == mode);
        });
        return action;
    }

    Button* makeMethodChooser()
    {
        QMenu* strategies = shared().strategies;
        QActionGroup* group = strategies->actions().last()->actionGroup();
        m_search->addMenu(strategies);
        strategies->addSection(tr("Mend a full board"));
        const auto specOf = [](LocalMethod method, qsizetype) {
            return ActionSpec{nameOf(method), LocalWords::title(method)};
        };
        const auto methods = addChoices(strategies, allLocalMethods, specOf, [this](LocalMethod method) {
            m_page.change([method](LocalView& view) {
                view.method = method;
                if (method != LocalMethod::MinConflicts)
                    view.largeSize.reset();
            });
            emit m_page.wanted();
        });
        for (const LocalMethod method : allLocalMethods) {
            methods[method]->setToolTip(LocalWords::summary(method));
            methods[method]->setActionGroup(group);
        }
        connect(strategies, &QMenu::aboutToShow, this,
                [=, this] { methods[view().method]->setChecked(isVisible()); });
        auto* chooser = new Button(styling(), strategies, tr("Strategy"));
        chooser->setObjectName("local-method");
        onChange([this, chooser] { chooser->setText(LocalWords::title(view().method)); });
        return chooser;
    }

    QList<QWidget*> makeZoomButtons()
    {
        QAction* in = addCommand(m_view, {"local-zoom-in", tr("Zoom &In"), {Qt::Key_Z}},
                                 [this] { m_board->zoomBy(4); });
        QAction* out = addCommand(m_view, {"local-zoom-out", tr("Zoom &Out"), {Qt::SHIFT | Qt::Key_Z}},
                                  [this] { m_board->zoomBy(0.25); });
        QAction* whole =
            addCommand(m_view, {"whole-board", tr("The &Whole Board"), {Qt::Key_W}, tr("Whole board")},
                       [this] { m_board->zoomBy(1 / view().zoom / 2); });
        QAction* attacked = addCommand(
            m_view, {"next-attacked", tr("The &Next Attacked Queen"), {Qt::Key_N}, tr("Attacked queen")},
            [this] { m_model.showNextAttacked(); });
        onChange([=, this] {
            attacked->setEnabled(m_model.run() != nullptr && m_model.run()->board().cost() > 0);
            out->setEnabled(view().zoom > 1);
            whole->setEnabled(view().zoom > 1);
        });
        return smallButton(out, Icon::Minus) + smallButton(in, Icon::Plus) + smallButton(whole) +
               smallButton(attacked);
    }

    LocalPage& m_page;
    LocalModel& m_model;
    QMenu* m_search;
    StepActions m_steps;
    QMenu* m_view;
    LocalBoardPanel* m_board;
};

} // namespace

Screen* LocalPage::makeScreen(const Shared& shared)
{
    return new LocalScreen(*this, shared);
}

} // namespace queenscope
