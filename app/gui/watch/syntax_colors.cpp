#include "app/gui/watch/syntax_colors.h"

#include "app/paint/watch/code_scene.h"

namespace queenscope {

void SyntaxColors::highlightBlock(const QString& text)
{
    const std::vector<QColor> colors = syntaxColorsOf(text, m_styling.theme());
    for (int i = 0; i < std::ssize(colors); ++i)
        setFormat(i, 1, colors[i]);
}

} // namespace queenscope
