#include "app/paint/files/encoding.h"

#include "app/base/storage/fields.h"

#include <QBuffer>
#include <QFileInfo>
#include <QIODevice>
#include <QPageSize>
#include <QPaintDevice>
#include <QSvgGenerator>

namespace queenscope {
namespace {

void paintOn(QPaintDevice& device, const Picture& picture, const ExportStyle& style, qreal scale)
{
    Theme theme = style.dark ? Theme::dark() : Theme::light();
    theme.window = theme.card;
    QPainter painter(&device);
    painter.scale(scale, scale);
    const Painter draw = Painter(painter, theme).counting(style.numbering);
    if (picture.hasBackdrop)
        draw.fill(inset({{}, picture.size}, -1), theme.card);
    picture.paint(draw);
}

/// Qt names only a font's first family, and a reader without it would get a serif.
QByteArray withFallbackFonts(QByteArray svg)
{
    for (const auto& [face, fallback] :
         {std::pair(type::body, "sans-serif"), std::pair(type::code, "monospace")}) {
        const QByteArray start = "font-family=\"" + fontOf(face).family().toUtf8();
        svg.replace(start + '"', start + ", " + fallback + '"');
    }
    return svg;
}

} // namespace

void setUpPdf(QPdfWriter& pdf, const QPageSize& size)
{
    pdf.setCreator("Queenscope");
    pdf.setResolution(unitsPerInch);
    pdf.setPageSize(size);
    pdf.setPageMargins({0, 0, 0, 0});
}

PictureFormat formatOfFile(const QString& path)
{
    std::optional<PictureFormat> format;
    readChoice(QFileInfo(path).suffix().toLower(), allPictureFormats, format);
    if (!format)
        throw Refusal(Words::tr("the file's name must end in .png, .svg, .pdf or .gif"));
    return *format;
}

QImage imageOfPicture(const Picture& picture, const ExportStyle& style, qreal usualScale)
{
    constexpr qreal mostPixels = 64e6;
    constexpr qreal longestSide = 32'000; // QPainter's limit
    const qreal area = picture.size.width() * picture.size.height();
    const qreal largest = std::min(std::sqrt(mostPixels / area),
                                   longestSide / std::max(picture.size.width(), picture.size.height()));
    const qreal scale = style.width ? *style.width / picture.size.width() : std::min(usualScale, largest);
    const QSize size = (picture.size * scale).toSize().expandedTo({1, 1});
    if (scale > largest)
        throw TooLarge(TooLarge::Part::Pixels,
                       Painter::tr("this picture would be %L1 by %L2 pixels, and the limit is 64 million")
                           .arg(size.width())
                           .arg(size.height()));
    QImage image(size, QImage::Format_RGB32);
    paintOn(image, picture, style, scale);
    return image;
}

QByteArray encodePicture(const Picture& picture, PictureFormat format, const ExportStyle& style)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    switch (format) {
    case PictureFormat::Png:
        if (!imageOfPicture(picture, style).save(&buffer, "png"))
            throw std::runtime_error("the PNG could not be encoded");
        break;
    case PictureFormat::Svg: {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(unitsPerInch);
        svg.setSize(picture.size.toSize());
        svg.setViewBox(QRectF({}, picture.size));
        svg.setTitle("Queenscope");
        paintOn(svg, picture, style, 1);
        return withFallbackFonts(buffer.data());
    }
    case PictureFormat::Pdf: {
        QPdfWriter pdf(&buffer);
        setUpPdf(pdf, QPageSize(picture.size / unitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        paintOn(pdf, picture, style, 1);
        break;
    }
    case PictureFormat::Gif: {
        GifWriter gif;
        gif.add(imageOfPicture(picture, style, 1), 0);
        return gif.finish();
    }
    }
    return buffer.data();
}

} // namespace queenscope
