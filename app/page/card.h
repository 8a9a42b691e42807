#pragma once

#include "app/paint/board/board_scene.h"
#include "app/paint/code_scene.h"

#include <concepts>

namespace queenscope {

/// A value, or the way to get it as it is now.
template <typename Value>
class Live {
public:
    Live() = default;
    // NOLINTBEGIN(google-explicit-constructor): a card is written as a plain list
    Live(Value fixed) : m_get([fixed = std::move(fixed)] { return fixed; }) {}
    template <std::invocable Get>
    Live(Get get) : m_get(std::move(get))
    {
    }
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return m_get != nullptr; }
    Value operator()() const { return m_get ? m_get() : Value(); }

private:
    std::function<Value()> m_get;
};

struct ShownBoard {
    Snapshot snapshot;
    BoardOptions options;
};

/// One panel of a page. The window makes a widget of it, and an export paints it.
struct Card {
    /// For tests and tools.
    const char* name = "";
    Live<QString> title = {};
    /// It paints every pixel. Without one, the card is only a place for controls.
    Scene scene = {};
    /// What it shows, in words.
    Live<QString> description = {};
    /// The size that it is laid out for. Such a card follows the text size, and is magnified in a larger
    /// place.
    Live<QSizeF> room = {};
    /// Its neighbours give way before it gets smaller.
    Live<QSizeF> least = QSizeF(190, 130);
    /// In a picture, how many times as wide as high it is at most when it stands alone. A phone can then
    /// enlarge it.
    qreal widest = 100;
    /// Is told its size in the scene's units, often with no change.
    std::function<void(QSizeF)> sized = {};

    // These are for the web page.

    /// The lines that it shows, if it is code. A browser sets those itself.
    Live<std::optional<Listing>> listing = {};
    /// With this, the board can move, be answered on, and be turned.
    Live<std::optional<ShownBoard>> board = {};
    /// On a phone, where it is `phoneWidth` wide.
    Live<qreal> phoneHeight = qreal{250};
};

/// The scene that `paint(draw, box, parts...)` paints, of the parts as they are at the time.
template <typename Paint, typename... Parts>
Scene sceneOf(Paint paint, const Parts&... parts)
{
    return [paint, &parts...](const Painter& draw, const QRectF& box) { paint(draw, box, parts...); };
}

} // namespace queenscope
