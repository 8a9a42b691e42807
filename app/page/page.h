#pragma once

#include "app/page/exportable.h"
#include "app/page/layout.h"
#include "app/page/page_type.h"
#include "app/page/session.h"

namespace queenscope {

class Screen;
struct Shared;

/// One page: its state, its cards, and what Next does on it. It has no widgets, so that the window, the hall
/// and every export show the same thing. Only `layout`, `capture` and `restore` must be written.
class Page : public QObject {
    Q_OBJECT

public:
    Page(const PageType& type, Session& session);

    /// Its widgets. A page with controls hides this by a function of its own, defined in its `controls/`
    /// folder. It is not virtual, so that the command line links no widgets.
    Screen* makeScreen(const Shared& shared);

    [[nodiscard]] const PageType& type() const { return m_type; }
    [[nodiscard]] Session& session() const { return m_session; }
    [[nodiscard]] const Display& display() const { return m_session.display(); }
    [[nodiscard]] const Problem& problem() const { return m_session.player.search().problem; }

    [[nodiscard]] virtual Layout layout() = 0;
    /// What just happened. It stands under the cards.
    [[nodiscard]] virtual QString sentence() const { return {}; }
    [[nodiscard]] virtual Numbering numbering() const { return display().numbering; }
    /// It has too many cards for a hall's usual type.
    [[nodiscard]] virtual bool isCrowded() const { return false; }

    [[nodiscard]] virtual Count step() const { return m_session.player.snapshot().step; }
    /// Until then, `step` may lie past the end.
    [[nodiscard]] virtual bool isStepKnown() const { return true; }
    [[nodiscard]] virtual int queens() const { return problem().size(); }
    virtual void setQueens(int size);
    /// Whether the number of queens, and the given and blocked squares, mean anything on it now.
    [[nodiscard]] virtual bool takesSize() const { return true; }
    [[nodiscard]] virtual bool takesSquares() const { return true; }
    [[nodiscard]] virtual QString sizeName() const { return tr("Queens"); }

    /// Empty if the present moment can be a slide.
    [[nodiscard]] virtual QString obstacleToSlide() const { return {}; }
    /// The present moment, as a slide without words.
    [[nodiscard]] virtual Slide capture() const = 0;
    /// The session's player is at the slide's step already.
    virtual void restore(const Slide& slide) = 0;
    /// The present view, less what this slide has done to it by itself, in its walk or its work.
    [[nodiscard]] virtual PageView viewAsOf(const Slide& /*slide*/) const { return capture().view; }
    /// Whether nothing has been changed that the slide does not hold.
    [[nodiscard]] bool shows(const Slide& slide) const;
    /// Whether the slide is a step of the run that is shown.
    [[nodiscard]] virtual bool isInRunOf(const Slide& /*slide*/) const { return false; }
    [[nodiscard]] bool isWalking(const Slide& slide) const
    {
        return isInRunOf(slide) && slide.steps().contains(step());
    }

    /// The lecturer's Next, on a slide of this page.
    [[nodiscard]] virtual bool hasNext(const Slide& /*slide*/) const { return false; }
    virtual void next(const PreparedSlide& /*prepared*/) {}
    /// Nothing, unless it waits for someone to name the next move. Squares are as the board lies.
    [[nodiscard]] virtual std::optional<bool> isNextMove(Square /*square*/) const { return std::nullopt; }
    /// If that is wrong, its sentence then says why.
    virtual void answer(Square /*square*/) {}
    /// For a question that no square answers: what can be chosen, and whether each is right.
    using Choices = std::vector<std::pair<QString, bool>>;
    [[nodiscard]] virtual Choices choices() const { return {}; }
    /// Back, while `isWalking`.
    virtual void back() {}
    /// The present moment has become a slide's start, so its Next is still to come.
    virtual void beginSlide() {}

    /// A page works only while it is in view.
    [[nodiscard]] bool isActive() const { return m_isActive; }
    void setActive(bool active);
    /// With work of which the scheduler knows nothing.
    [[nodiscard]] virtual bool isBusy() const { return false; }
    /// Esc goes first to this, which returns whether it ended something such as playing or editing. Then it
    /// stops the work that someone started on any page. If there is none, it stops the page's own counting.
    virtual bool endMode() { return false; }
    virtual void stopCounting() {}
    /// As it goes out of view.
    virtual void pause() { endMode(); }

    /// The board that Copy copies, if there is one.
    [[nodiscard]] virtual std::optional<Board> board() const { return std::nullopt; }
    /// In its place, the columns of one that is larger than a `Board`.
    [[nodiscard]] virtual QString largeBoard() const { return {}; }
    /// Returns whether it has a use for a board that was pasted or opened.
    virtual bool receive(const Board& /*board*/) { return false; }
    /// The first is its main picture. Unless this is overridden, that is its `board`.
    [[nodiscard]] virtual std::vector<Exportable> exportables() const;

signals:
    /// Anything that it shows.
    void changed();
    void activeChanged();
    /// It asks to be turned to.
    void wanted();

protected:
    /// For `capture`.
    template <typename View>
    [[nodiscard]] Slide slideOf(View view) const
    {
        return {.view = {m_type, std::move(view)},
                .search = m_session.player.search(),
                .step = step(),
                .language = display().language,
                .rays = display().rays,
                .numbers = display().numbers};
    }
    /// Changes to a plain board of its size, unless the problem admits it.
    void makeRoomFor(const Board& board);
    [[nodiscard]] static Exportable asBoard(PictureMaker picture)
    {
        return {tr("&Board"), "board", std::move(picture)};
    }

private:
    const PageType& m_type;
    Session& m_session;
    bool m_isActive = false;
};

} // namespace queenscope
