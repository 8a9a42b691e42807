#include "app/base/wording/keys.h"
#include "app/pages/local/local_board.h"
#include "app/pages/local/local_page.h"
#include "app/pages/local/local_words.h"
#include "app/paint/board/board_scene.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/tween.h"
#include "app/widgets/dialogs/dialogs.h"
#include "app/widgets/screens/stepping_screen.h"

#include <QActionGroup>

namespace queenscope {
namespace {

/// The board of a local search, which can be zoomed and dragged, or have its queens or its problem changed.
class LocalBoardPanel : public BoardEditor {
public:
    LocalBoardPanel(const Shared& shared, LocalPage& page)
        : BoardEditor(shared.styling, shared.history), m_page(page), m_model(page.model),
          m_sliding(shared.styling, this, QEasingCurve::OutCubic)
    {
        setReading([this] {
            const auto board = m_page.board();
            return board ? SceneReading::board(grid(), m_page.problem(), board->queens(), numbering())
                         : SceneReading();
        });
        connect(&page, &Page::changed, this, [this] {
            if (const int moves = m_model.movesMade() - std::exchange(m_movesShown, m_model.movesMade());
                moves != 0)
                m_sliding.run(
                    moves == 1 && (!m_model.isRunning() || m_model.pace().stepsPerSecond() <= 4) ? 220 : 0);
            const bool editable = m_page.mode() != LocalPage::Mode::Watching;
            if (editable && !isEditable())
                setFocus();
            setEditable(editable);
        });
    }

    /// What is at `fixed` stays there.
    void zoomBy(double factor, std::optional<QPointF> fixed = {})
    {
        const LocalBoard before = picture();
        const QPointF offset =
            (fixed.value_or(before.window().center()) - before.window().center()) / before.window().width();
        m_model.update([&](LocalView& view) {
            const QPointF pointedAt = view.centre + offset / view.zoom;
            view.zoom *= factor;
            view.fitTo(m_model.problem());
            view.centre = pointedAt - offset / view.zoom;
        });
    }

    [[nodiscard]] Grid grid() const override { return picture().grid(); }

protected:
    void paintScene(const Painter& draw) override
    {
        if (m_page.mode() == LocalPage::Mode::Editing) {
            draw.card(box(), {});
            paintBoard(draw, grid(), m_model.problemSnapshot(), {});
        } else {
            paintLocalBoardCard(draw, box(), m_model, m_sliding.progress());
        }
        paintPointers(draw);
        if (isEditable())
            draw.rounded(inset(box(), 1.5), space::radius, Qt::transparent,
                         QPen(draw.theme().accent, 3, Qt::DashLine));
    }

    void apply(SquareEdit tool, Square square) override
    {
        if (m_page.mode() == LocalPage::Mode::Editing)
            return BoardEditor::apply(tool, square);
        if (m_model.run() == nullptr || !m_model.run()->costOf(square))
            return;
        std::vector<int> columns = columnsByRow(m_page.board().value());
        columns[square.row - 1] = square.column;
        m_page.receive(Board::fromColumns(columns));
    }

    void wheelEvent(QWheelEvent* event) override
    {
        zoomBy(std::exp2(event->angleDelta().y() / 120.0), pointOf(event));
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        m_draggedTo = pointOf(event);
        BoardEditor::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        BoardEditor::mouseMoveEvent(event);
        if (event->buttons().testFlag(Qt::LeftButton) && m_model.view().zoom > 1) {
            const QPointF by =
                (pointOf(event) - std::exchange(m_draggedTo, pointOf(event))) / grid().box.width();
            m_model.update([by](LocalView& view) { view.centre -= by; });
        }
    }

private:
    [[nodiscard]] LocalBoard picture() const { return {box(), m_model.size(), m_model.view()}; }

    LocalPage& m_page;
    LocalModel& m_model;
    int m_movesShown = 0;
    QPointF m_draggedTo;
    Tween m_sliding;
};

class LocalScreen : public SteppingScreen {
    Q_DECLARE_TR_FUNCTIONS(LocalScreen)

public:
    LocalScreen(LocalPage& page, const Shared& shared)
        : SteppingScreen(page, shared), m_page(page), m_model(page.model), m_search(addMenu(tr("&Search"))),
          m_steps(addGroup(tr("Go")), m_model, "local-"), m_view(addGroup(tr("Board"))),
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
        QAction* costs = addViewSwitch(viewMenu(), {"costs", tr("The &Cost of Each Move"), {Qt::Key_C}},
                                       m_model, &LocalView::costs);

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
        auto* chooser =
            new Button(styling(), strategies, {"local-method", tr("Strategy"), {}, tr("Strategy")});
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
