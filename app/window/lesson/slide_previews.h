#pragma once

#include "app/window/pages/pages.h"

#include <QCache>

namespace queenscope {

/// Pictures of a lesson's slides, made in the background as they are asked for.
class SlidePreviews : public QObject {
    Q_OBJECT

public:
    /// `width` is in pixels, and `most` pictures are kept.
    SlidePreviews(const Workspace& shared, int width, int most, QObject* parent);

    /// Null until it is ready.
    [[nodiscard]] QImage of(int index);

signals:
    /// Ask again.
    void ready();

private:
    Workspace m_shared;
    int m_width;
    QCache<QByteArray, QImage> m_pictures;
    Job m_job;
};

} // namespace queenscope
