#include "app/paint/files/encoding.h"

#include <stdexcept>
#include <unordered_map>
#include <utility>

#include <gif_lib.h>

namespace queenscope {
namespace {

void require(int status)
{
    if (status != GIF_OK)
        throw std::runtime_error("the GIF could not be encoded");
}

std::span<const QRgb> pixelsOf(const QImage& image, int y)
{
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

QRect changedPart(const QImage& before, const QImage& now)
{
    if (before.isNull())
        return now.rect();
    QRect part;
    for (int y = 0; y < now.height(); ++y) {
        const auto old = pixelsOf(before, y);
        const auto fresh = pixelsOf(now, y);
        const auto left = std::ranges::mismatch(old, fresh).in1 - old.begin();
        const auto right = old.rend() - std::mismatch(old.rbegin(), old.rend(), fresh.rbegin()).first;
        if (left < right)
            part |= QRect(static_cast<int>(left), y, static_cast<int>(right - left), 1);
    }
    return part.isNull() ? QRect(0, 0, 1, 1) : part;
}

/// Scenes are flat colours with smoothed edges, so the commonest colours keep every area exact.
QList<QRgb> commonestColors(const QImage& image)
{
    std::unordered_map<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y) {
        for (const QRgb pixel : pixelsOf(image, y))
            ++counts[pixel];
    }
    std::vector<std::pair<int, QRgb>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [color, count] : counts)
        ranked.emplace_back(-count, color);
    std::ranges::sort(ranked);
    QList<QRgb> colors;
    for (std::size_t i = 0; i < std::min<std::size_t>(ranked.size(), 256); ++i)
        colors << ranked[i].second;
    return colors;
}

} // namespace

GifWriter::GifWriter()
    : m_file(EGifOpen(
          &m_bytes,
          [](GifFileType* file, const GifByteType* bytes, int count) {
              static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
              return count;
          },
          nullptr))
{
    require(m_file != nullptr ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(m_file, true);
}

GifWriter::~GifWriter()
{
    if (m_file != nullptr)
        EGifCloseFile(m_file, nullptr);
}

void GifWriter::add(const QImage& frame, int milliseconds)
{
    if (m_last.isNull()) {
        constexpr std::array<GifByteType, 3> endless{1, 0, 0};
        require(EGifPutScreenDesc(m_file, frame.width(), frame.height(), 8, 0, nullptr));
        require(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0"));
        require(EGifPutExtensionBlock(m_file, endless.size(), endless.data()));
        require(EGifPutExtensionTrailer(m_file));
    }
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const QRect part = changedPart(std::exchange(m_last, frame), frame);
    const QImage changed = frame.copy(part);
    const QList<QRgb> colors = commonestColors(changed);
    std::array<GifColorType, 256> table{};
    std::ranges::transform(colors, table.begin(), [](QRgb color) {
        return GifColorType{static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                            static_cast<GifByteType>(qBlue(color))};
    });
    const ColorMapObject map{table.size(), 8, false, table.data()};
    // giflib 5.2 forgets the last frame's table without freeing it, unless it is gone already.
    GifFreeMapObject(std::exchange(m_file->Image.ColorMap, nullptr));
    require(EGifPutImageDesc(m_file, part.x(), part.y(), part.width(), part.height(), false, &map));
    QImage indexed = changed.convertToFormat(QImage::Format_Indexed8, colors);
    for (int y = 0; y < indexed.height(); ++y)
        require(EGifPutLine(m_file, indexed.scanLine(y), indexed.width()));
}

QByteArray GifWriter::finish()
{
    require(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_bytes;
}

} // namespace queenscope
