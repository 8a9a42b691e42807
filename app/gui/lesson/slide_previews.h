#pragma once

#include "app/gui/widgets/page.h"
#include "app/model/jobs/job.h"

#include <QCache>
#include <QImage>

namespace queenscope {

/// Pictures of a lesson's slides, made in the background as they are asked for.
class SlidePreviews : public QObject {
    Q_OBJECT

public:
    /// `width` is in pixels, and `most` pictures are kept.
    SlidePreviews(const Shared& shared, int width, int most, QObject* parent);

    /// Null until it is ready.
    [[nodiscard]] QImage of(int index);

signals:
    /// Ask again.
    void ready();

private:
    Shared m_shared;
    int m_width;
    QCache<QByteArray, QImage> m_pictures;
    Job m_job;
};

} // namespace queenscope
