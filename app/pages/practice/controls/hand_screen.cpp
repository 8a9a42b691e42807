#include "app/pages/practice/hand_page.h"
#include "app/pages/practice/practice_cards.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {
namespace {

/// The board on which queens are placed, moved and removed by hand.
class HandPanel : public BoardEditor {
public:
    HandPanel(const Shared& shared, HandPage& page)
        : BoardEditor(shared.styling, shared.history), m_page(page), m_hand(page.hand)
    {
        setEditable(true);

        setReading([this] {
            SceneReading reading =
                SceneReading::board(grid(), m_hand.problem(), m_hand.snapshot().queens, numbering());
            reading.nameOf = [this, plain = reading.nameOf](int part) {
                return m_hand.crosses().contains(squareOfPart(part, grid().size))
                           ? HandPage::tr("%1, crossed out").arg(plain(part))
                           : plain(part);
            };
            return reading;
        });
        connect(&page, &Page::changed, this, [this] { m_drag.reset(); });
    }

    [[nodiscard]] Grid grid() const override
    {
        return boardGrid(box(), snapshotByHand(m_hand.problem(), {}));
    }

protected:
    void paintScene(const Painter& draw) override
    {
        const bool lifted = m_drag && grid().squareAt(m_drag->at) != m_drag->from;
        paintHandCard(draw, box(), m_hand, m_page.boardOptions(),
                      lifted ? std::optional(m_drag->from) : std::nullopt);
        paintPointers(draw);
        if (lifted)
            paintQueen(draw, centredOn(m_drag->at, grid().cell() * 1.1, grid().cell() * 1.1),
                       draw.theme().accent);
    }

    void apply(SquareEdit tool, Square square) override
    {
        if (tool == SquareEdit::Give || m_hand.holds(square))
            m_hand.toggle(square);
        else if (tool == SquareEdit::Block || m_hand.crosses().contains(square))
            m_hand.toggleCross(square);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const int key = event->key();
        if (!event->modifiers().testFlag(Qt::ShiftModifier) || key < Qt::Key_Left || key > Qt::Key_Down)
            return BoardEditor::keyPressEvent(event);
        // The queen goes to the next free square in that direction.
        const Square from = keyboardSquare();
        Square to = from;
        do {
            (key == Qt::Key_Left || key == Qt::Key_Right ? to.column : to.row) +=
                key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
        } while (to.isOn(grid().size) && !m_hand.isFree(to));
        if (m_hand.holds(from) && m_hand.isFree(to)) {
            setKeyboardSquare(to);
            m_hand.move(from, to);
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (const auto square = grid().squareAt(pointOf(event));
            square && event->button() == Qt::LeftButton && m_hand.holds(*square))
            m_drag = {*square, pointOf(event)};
        else
            BoardEditor::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        BoardEditor::mouseMoveEvent(event);
        if (m_drag) {
            m_drag->at = pointOf(event);
            update();
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        const auto drag = std::exchange(m_drag, std::nullopt);
        if (!drag)
            return;
        const Square to = grid().squareAt(pointOf(event)).value_or(drag->from);
        setKeyboardSquare(to);
        if (to == drag->from)
            m_hand.toggle(to);
        else
            m_hand.move(drag->from, to);
        update();
    }

private:
    struct Drag {
        Square from;
        QPointF at;
    };

    const HandPage& m_page;
    HandBoard& m_hand;
    std::optional<Drag> m_drag;
};

} // namespace

Screen* HandPage::makeScreen(const Shared& shared)
{
    auto* screen = new Screen(*this, shared);

    screen->setFocusTarget(screen->add(cards.board, new HandPanel(shared, *this)));
    QMenu* menu = screen->addMenu(tr("&Board"));
    QAction* clear =
        addCommand(menu, {"hand-clear", tr("&Start Again"), {Qt::Key_Home}, tr("Start again")}, [this] {
            hand.setQueens({});
            hand.setCrosses({});
        });
    QAction* search = addCommand(menu,
                                 {"hand-search",
                                  tr("&Let the Search Go On from Here"),
                                  {Qt::Key_W},
                                  tr("Let the search go on from here")},
                                 [shared, this] {
                                     shared.history.setProblem(withQueens(problem(), hand.queens()));
                                     shared.player.goToStart();
                                     emit searchRequested();
                                 });
    QAction* aids =
        addSwitch(menu, {"hand-aids", tr("Show &Attacked Squares"), {Qt::Key_S}, tr("Attacked squares")},
                  [this](bool on) { setAids(on); });
    screen->onChange([=, this] {
        clear->setEnabled(!hand.queens().empty() || !hand.crosses().empty());
        search->setEnabled(hand.snapshot().clashes.empty());
        aids->setChecked(showsAids());
    });
    Canvas* standing = screen->add(cards.standing);
    standing->announceChanges();
    addToFoot(*standing, shared.styling,
              {screen->button(clear), screen->button(aids), screen->button(search)});

    menu->addSeparator();
    const auto asking = [&](const ActionSpec& spec, HelpRequest request) {
        return screen->button(addCommand(menu, spec, [this, request] { hand.ask(request); }));
    };
    Canvas* help = screen->add(cards.help);
    help->announceChanges();
    addToFoot(*help, shared.styling,
              {asking({"completions", tr("Can It Be &Completed?"), {Qt::Key_C}, tr("Can it be completed?")},
                      HelpRequest::Completions),
               asking({"hint", tr("&Hint"), {Qt::Key_H}, tr("Hint")}, HelpRequest::Hint),
               asking({"blame", tr("&Where Did It Go Wrong?"), {Qt::Key_G}, tr("Where did it go wrong?")},
                      HelpRequest::Blame)});
    return screen;
}

} // namespace queenscope
