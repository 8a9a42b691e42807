#include "app/gui/watch/syntax_colors.h"

#include <QRegularExpression>

namespace queenscope {

void SyntaxColors::highlightBlock(const QString& text)
{
    // A later rule wins.
    static const std::array<std::pair<QRegularExpression, QColor Theme::*>, 5> rules{{
        {QRegularExpression(R"(\b(solve|safe|prune|any_attack|try|collides|place|remove)\??(?=\())"),
         &Theme::accent},
        {QRegularExpression(
             R"(\b(def|if|unless|for|while|in|do|end|return|continue|lambda|static|and|or|not)\b)"),
         &Theme::minus},
        {QRegularExpression(R"(\b(int|bool|boolean|void|list|Domains|None)\b)"), &Theme::success},
        {QRegularExpression(R"(\b(\d+|[Tt]rue|[Ff]alse)\b)"), &Theme::plus},
        {QRegularExpression(R"((#|//) .*)"), &Theme::muted},
    }};
    for (const auto& [pattern, color] : rules) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      m_styling.theme().*color);
    }
}

} // namespace queenscope
