#pragma once

#include "app/export/web/picture_store.h"
#include "app/lesson/stage.h"

namespace queenscope {

/// Works out all that a web page can show and answer. resources/web/lesson.d.ts describes what it makes.
class WebFrames {
    Q_DECLARE_TR_FUNCTIONS(WebFrames)

public:
    /// The next of the present slide. It leaves its page with a wrong answer given, if it asks for a move.
    void add(const Frame& frame);
    void endSlide();

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] const PictureStore& pictures() const { return m_pictures; }

private:
    using SceneIn = std::function<void(const Painter&, const QRectF&)>;

    /// On a laptop, and on a phone.
    QJsonArray picturesOf(const Panel& panel, const SceneIn& scene);
    QJsonObject panelOf(const Panel& panel);
    QJsonArray motionOf(const Panel& panel, const Snapshot& from, const ShownBoard& to);
    QJsonArray answersOn(const Panel& panel, Page& page);
    QJsonArray turnsOf(const Panel& panel, const Board& solution);

    PictureStore m_pictures;
    QJsonArray m_slides;
    QJsonArray m_frames;
    std::optional<Snapshot> m_boardBefore;
    int m_motions = 0;
    int m_solutions = 0;
};

} // namespace queenscope
