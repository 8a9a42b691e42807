#pragma once

#include <QImage>

struct GifFileType;

namespace queenscope {

/// Encodes an endless animation, frame by frame. All frames must be of one size.
class GifWriter {
public:
    GifWriter();
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    void add(const QImage& frame, int milliseconds);
    QByteArray finish();

private:
    QByteArray m_bytes;
    GifFileType* m_file;
    QImage m_last;
};

} // namespace queenscope
