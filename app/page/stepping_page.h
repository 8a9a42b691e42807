#pragma once

#include "app/page/page.h"
#include "app/paint/code_scene.h"

namespace queenscope {

/// A page that goes through a run, with a sentence on each step and the same moves and keys as the others.
class SteppingPage : public Page {
    Q_OBJECT

public:
    /// What stands under the cards.
    struct Footer {
        bool hasSentence = true;
        bool hasTimeline = false;
        bool hasTransport = true;
        /// The sentence tells of a fault.
        bool isAlarming = false;
        std::optional<Player::Jump> jump = std::nullopt;
    };

    SteppingPage(const PageType& type, Session& session) : Page(type, session)
    {
        connect(this, &Page::changed, this, &SteppingPage::progressed);
    }

    [[nodiscard]] virtual Run& run() = 0;
    virtual void setSpeed(int speed) = 0;
    [[nodiscard]] virtual Footer footer() const { return {.hasTransport = display().isDesk()}; }
    /// `step 6 of 79`
    [[nodiscard]] virtual QString progress() const = 0;
    void back() override { run().stepBack(); }

    /// As it is set in its card, if the page has code.
    [[nodiscard]] virtual CodeScene code(const QRectF& card) const { return typeset({}, card); }
    /// At a line of that code, if its listing has breakpoints.
    virtual void toggleBreakpoint(int /*line*/) {}
    CodeViewport viewport;

signals:
    /// It follows `changed`, and comes alone when only the run's totals have changed.
    void progressed();

protected:
    [[nodiscard]] CodeScene typeset(Listing listing, const QRectF& body) const
    {
        return {std::move(listing), body,
                display().isDesk()      ? 13.0
                : display().isPicture() ? 10
                                        : 16,
                display().textScale};
    }
    void paintCode(const Painter& draw, const QRectF& card) const
    {
        const CodeScene scene = code(card);
        scene.paint(draw, display().isPicture() ? CodeViewport{scene.topFor(scene.listing().firstTop())}
                                                : viewport);
    }
};

} // namespace queenscope
