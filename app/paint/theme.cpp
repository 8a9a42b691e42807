#include "app/paint/theme.h"

#include "core/base/lists.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace queenscope {

Theme Theme::light()
{
    return {.window = 0xf2f4f8,
            .card = 0xffffff,
            .border = 0xdae0e9,
            .chip = 0xeff2f7,
            .ink = 0x1b2230,
            .muted = 0x556073,
            .faint = 0xa9b3c2,
            .accent = 0x1b5fc0,
            .accentWash = 0xe3edfc,
            .onAccent = 0xffffff,
            .plus = 0x723d00,
            .minus = 0x712898,
            .danger = 0xbf3812,
            .dangerWash = 0xfde9e2,
            .success = 0x08744e,
            .marker = 0xe5a000,
            .markerWash = 0xfdf0c9,
            .lightSquare = 0xf8fafd,
            .darkSquare = 0xe0e6ef,
            .lightBand = 0xfdf4dc,
            .darkBand = 0xf9e7b6,
            .attackedSquare = 0xfbdbd1,
            .solvedSquare = 0xcdeedd,
            .shade = 0xb9c2d1,
            .plusRay = 0xb34700,
            .minusRay = 0x7a1fd0,
            .series = {0x7a4a2b, 0xc76a00, 0x6a22c4, 0x1b5fc0, 0x1b2230, 0x748094, 0xd1287f, 0x08744e,
                       0x0091ad, 0x8a8400, 0xcc2a1d, 0xb45fd6, 0x4d9f1c}};
}

Theme Theme::dark()
{
    return {.window = 0x11151c,
            .card = 0x1b212b,
            .border = 0x323c4c,
            .chip = 0x29313e,
            .ink = 0xeef1f6,
            .muted = 0xa3aebf,
            .faint = 0x5f6c80,
            .accent = 0x7ab2ff,
            .accentWash = 0x213654,
            .onAccent = 0x0e1218,
            .plus = 0xffc670,
            .minus = 0xe4c0ff,
            .danger = 0xff9273,
            .dangerWash = 0x47271f,
            .success = 0x54d6a4,
            .marker = 0xf2b826,
            .markerWash = 0x453a19,
            .lightSquare = 0x414d62,
            .darkSquare = 0x323c4e,
            .lightBand = 0x675a34,
            .darkBand = 0x554a29,
            .attackedSquare = 0x69403b,
            .solvedSquare = 0x27594b,
            .shade = 0x0e1219,
            .plusRay = 0xffa526,
            .minusRay = 0xcf8cff,
            .series = {0xc29576, 0xffa526, 0xa58bff, 0x5ea3ff, 0xeef1f6, 0x93a0b5, 0xff7fbf, 0x35c495,
                       0x5fdcf2, 0xdcd44a, 0xff6f5e, 0xebb3ff, 0x9be36b}};
}

QColor Theme::colorOf(Along along) const
{
    return along == Along::DiagPlus ? plus : along == Along::DiagMinus ? minus : accent;
}

QColor Theme::rayOf(Along along) const
{
    return pick(along, accent, accent, plusRay, minusRay);
}

QPalette Theme::palette() const
{
    QPalette palette(chip, card);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    // Fusion outlines menus and check boxes in a darker shade, which cannot be seen on a dark window.
    palette.setColor(QPalette::Base, card.lightness() < 128 ? mix(card, ink, 0.16) : card);
    palette.setColor(QPalette::AlternateBase, chip);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Disabled, QPalette::Light, card);
    return palette;
}

void addBundledFonts()
{
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.?tf"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

QFont fontOf(Type type)
{
    static const QStringList text{"Inter", QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()};
    static const QStringList code{"DejaVu Sans Mono", "Menlo", "Consolas",
                                  QFontDatabase::systemFont(QFontDatabase::FixedFont).family()};
    const bool mono = type.face == Type::Face::Mono || type.face == Type::Face::MonoStrong;
    QFont font(mono ? code : text);
    font.setPixelSize(std::max(1, qRound(type.size)));
    font.setWeight(type.face == Type::Face::Strong       ? QFont::DemiBold
                   : type.face == Type::Face::MonoStrong ? QFont::Bold
                                                         : QFont::Normal);
    // Unhinted text has the same proportions at every zoom, and grey smoothing survives a projector.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor mix(const QColor& base, const QColor& over, qreal amount)
{
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * amount); };
    return {channel(base.red(), over.red()), channel(base.green(), over.green()),
            channel(base.blue(), over.blue())};
}

QColor faded(QColor color, qreal opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace queenscope
