#pragma once

#include "app/page/page.h"

#include <QEventLoop>

#include <chrono>

namespace queenscope {

/// A card of a slide, with its place in its frame's room.
struct Panel {
    const Card* card = nullptr;
    QRectF place;
    Numbering numbering;

    /// With its top left corner at the origin.
    void paint(const Painter& draw) const;
};

/// What a slide shows at one step of its walk.
struct Frame {
    static constexpr QSizeF usualRoom{936, 380};

    static constexpr qreal sentenceHeight = 36;

    /// None, if the slide is only text.
    std::vector<Panel> panels;
    QString sentence;
    QSizeF room = usualRoom;
    /// Answers can be tried on it.
    Page* page = nullptr;

    /// The panels, as large as fits at the top of a box.
    void paint(const Painter& draw, const QRectF& box) const;
};

/// Shows one slide without a window, on any thread, by a page of its own.
class Stage {
public:
    /// What is not worked out within `patience` is shown as far as it has come. Waiting throws Stopped if
    /// `progress` says so. `height` is that of the cards and the sentence together, if they have more than
    /// usual.
    Stage(const PreparedSlide& prepared, std::chrono::milliseconds patience, Progress progress,
          qreal height = 0);

    /// It can be painted until the stage moves on.
    [[nodiscard]] Frame frame() const;
    /// The lecturer's Next. Returns false at the end of the slide.
    bool advance();
    /// Some work was given up, which every frame from then on says.
    [[nodiscard]] bool isIncomplete() const { return m_isIncomplete; }

private:
    void settle();

    QEventLoop m_events; // first, since it gives the thread what timers need
    const PreparedSlide& m_prepared;
    std::chrono::milliseconds m_patience;
    Progress m_progress;
    qreal m_height;
    Session m_session;
    std::unique_ptr<Page> m_page;
    bool m_isIncomplete = false;
};

} // namespace queenscope
