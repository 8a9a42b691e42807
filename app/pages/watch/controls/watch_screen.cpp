#include "app/base/wording/keys.h"
#include "app/pages/watch/controls/timeline_panel.h"
#include "app/pages/watch/controls/tree_panel.h"
#include "app/paint/board/facts_scene.h"
#include "app/widgets/cards/code_panel.h"
#include "app/widgets/cards/family_card.h"
#include "app/widgets/screens/stepping_screen.h"

namespace queenscope {
namespace {

/// A card whose parts stand for squares, which all panels light while the mouse is on one.
class PointingCard : public Canvas {
public:
    using SquareAt = std::function<std::optional<Square>(const QRectF& body, QPointF point)>;

    PointingCard(const Styling& styling, WatchModel& model, SquareAt squareAt)
        : Canvas(styling), m_model(model), m_squareAt(std::move(squareAt))
    {
        setMouseTracking(true);
        readAsList();
    }

protected:
    void mouseMoveEvent(QMouseEvent* event) override
    {
        m_model.point(m_squareAt(cardBody(box()), pointOf(event)));
    }
    void leaveEvent(QEvent* /*event*/) override { m_model.point(std::nullopt); }

private:
    WatchModel& m_model;
    SquareAt m_squareAt;
};

class WatchScreen : public SteppingScreen {
public:
    WatchScreen(WatchPage& page, const Shared& shared)
        : SteppingScreen(page, shared), m_page(page), m_model(page.model), m_actions(shared, page, *this),
          m_board(add(page.cards.board, makeBoardPanel(styling(), shared.history, m_model)))
    {
        setFocusTarget(m_board);
        addCards();
        auto* strategy = new Button(styling(), shared.strategies,
                                    {"strategy",
                                     withDigitKeys(WatchPage::tr("Strategy"), Qt::ALT, 9),
                                     {},
                                     WatchPage::tr("Strategy")});
        follow(&shared.player, &Player::searchChanged, strategy, [strategy, &player = shared.player] {
            const QString title = textOf(player.search().strategy).title;
            strategy->setText(player.search().order == Order::Ascending ? title : title + " ↑");
        });
        addControls({strategy}, {makeSegments(styling(), m_actions.layouts.actions)});
        const TreeActions& moves = m_actions.moves();
        layOut({moves,
                moves.nextSolution,
                {{m_actions.playBackwards, moves.stepOver, moves.stepOut, moves.nextBacktrack,
                  moves.previousBacktrack, moves.previousSolution, moves.end, m_actions.goTo},
                 {m_actions.lineByLine, m_actions.skipRejects, m_actions.pauseOnSolution},
                 {m_actions.edit, m_actions.ask, m_actions.noSpoilers}},
                {makeSwitches()},
                new TimelinePanel(styling(), page, m_actions, this),
                makeCounters()});
    }

private:
    void addCards()
    {
        using enum Button::Style;
        const WatchPage::Cards& cards = m_page.cards;
        auto* family = add(cards.family, new FamilyCard(styling(), m_model.view().preview,
                                                        [this](Transform by) { m_model.turnPreview(by); }));
        family->setToolTip(WatchPage::tr("Click one, or press R or F, to preview it on the board"));
        addToHead(*family, styling(),
                  {button(m_actions.rotateRight, Small), button(m_actions.reflect, Small),
                   button(m_actions.browse, Small)});
        auto* code = add(cards.code, new CodePanel(styling(), m_page));
        addToHead(*code, styling(), makeCodeChoosers(styling(), m_model, m_actions, shared().windowMenu));
        connect(&m_model, &WatchModel::moved, code, [this, code](bool byOneStep) {
            code->animateStep(byOneStep && !listingOf(m_model).passed.isEmpty() ? m_model.stepMilliseconds()
                                                                                : 0);
        });
        connect(m_actions.breakpoint, &QAction::triggered, code, &CodePanel::toggleBreakpoint);
        add(cards.facts, new PointingCard(styling(), m_model, [this](const QRectF& body, QPointF point) {
                return queenInListsAt(body, m_model.snapshot(), point);
            }));
        add(cards.tree, new TreePanel(styling(), m_model, m_page.tree, m_actions));
        Canvas* calls =
            add(cards.calls, new PointingCard(styling(), m_model, [this](const QRectF& body, QPointF point) {
                    return squareOfCall(
                        m_model, callAt(body, static_cast<int>(m_model.calls().size()), point).value_or(-1));
                }));
        connect(calls, &Canvas::partRead, this,
                [this](std::optional<int> call) { m_model.point(squareOfCall(m_model, call.value_or(-1))); });
        onChange([calls] {
            calls->setToolTip("<p>" + calls->accessibleDescription().toHtmlEscaped().replace('\n', "<br>"));
        });
    }

    QWidget* makeSwitches()
    {
        using enum Button::Style;
        auto* done = new QAction(WatchPage::tr("Done"), this);
        done->setToolTip(withKey(WatchPage::tr("Stop editing"), Qt::Key_Escape));
        connect(done, &QAction::triggered, this, [this] { m_model.setEditing(false); });
        QWidget* lesson = button(shared().firstLesson);
        QWidget* spoilers = button(m_actions.noSpoilers, Small);
        QWidget* ask = button(m_actions.ask, Small);
        QWidget* edit = button(m_actions.edit, Small);
        QWidget* tools = makeToolChooser(styling(), {m_board});
        auto* row = makeRow(styling(),
                            {lesson, button(m_actions.reveal), tools, button(done),
                             button(m_actions.eachRevision, Small), spoilers, ask, edit},
                            6);
        const auto refresh = [=, this, &view = m_model.view()] {
            // A switch that is on stays in view, so that it can be switched off.
            const bool editing = m_model.isEditing();
            const bool details = view.showDetails && !editing;
            lesson->setVisible(shared().firstLesson->isEnabled() && m_page.step() == 0 && !editing &&
                               !view.asking);
            spoilers->setVisible(details || view.noSpoilers);
            ask->setVisible(details || view.asking);
            edit->setVisible(details);
            tools->setVisible(editing);
            done->setVisible(editing);
        };
        connect(shared().firstLesson, &QAction::enabledChanged, this, refresh);
        onChange(refresh);
        return row;
    }

    Canvas* makeCounters()
    {
        auto* counters = new Canvas(styling(), [this](const Painter& draw, const QRectF& box) {
            m_model.view().showDetails ? paintCounters(draw, box, countersOf(m_model))
                                       : paintProgress(draw, box, m_page.progress());
        });
        counters->setNames("counters", WatchPage::tr("Counters"));
        counters->readAsList();
        follow(&m_page, &SteppingPage::progressed, counters, [this, counters] {
            QString meaning = WatchPage::tr(
                "A step is one event. Squares tested are the placements plus the squares rejected.");
            if (const SearchSize size = m_model.size(); !size.steps && size.standardError > 0)
                meaning +=
                    '\n' +
                    WatchPage::tr("The total is an estimate from random probes, with a standard error of %1.")
                        .arg(roughly(size.standardError));
            counters->setToolTip(meaning);
            QStringList lines;
            for (const Counter& counter : countersOf(m_model))
                lines << counter.label + ": " + counter.value + counter.total;
            counters->setDescription(lines.join('\n'));
        });
        return counters;
    }

    WatchPage& m_page;
    WatchModel& m_model;
    WatchActions m_actions;
    BoardEditor* m_board;
};

} // namespace

Screen* WatchPage::makeScreen(const Shared& shared)
{
    return new WatchScreen(*this, shared);
}

} // namespace queenscope
