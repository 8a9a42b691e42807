#pragma once

#include "app/base/wording/faults.h"
#include "app/paint/painter.h"
#include "core/teach/worksheet.h"

#include <QImage>
#include <QPdfWriter>

// Pictures as the bytes of a file.
struct GifFileType;

namespace queenscope {

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf, Gif };
inline constexpr auto allPictureFormats = allUpTo<PictureFormat::Gif>();
/// Also the file's ending.
constexpr std::string_view name(PictureFormat format)
{
    return pick(format, "png", "svg", "pdf", "gif");
}

/// By the ending. Throws InputError if that is none of them.
PictureFormat formatOfFile(const QString& path);

/// Its sentence gives the size. How to narrow it depends on who asked.
class TooLarge : public Refusal {
public:
    enum class Part : std::uint8_t { Tree, Gallery, Steps, Pixels };

    TooLarge(Part tooLarge, const QString& size) : Refusal(size), part(tooLarge) {}

    Part part;
};

struct ExportStyle {
    bool dark = false;
    /// Of a PNG or GIF, in pixels. The default is the picture's own for a GIF, and twice that for a PNG.
    std::optional<int> width = std::nullopt;
    Numbering numbering = {};
    /// The board of an animation moves between its steps.
    bool moves = true;
};

QImage imageOfPicture(const Picture& picture, const ExportStyle& style, qreal usualScale = 2);

QByteArray encodePicture(const Picture& picture, PictureFormat format, const ExportStyle& style);

inline constexpr int unitsPerInch = 96;
/// Pages with no margins, in the units of a scene.
void setUpPdf(QPdfWriter& pdf, const QPageSize& size);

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
