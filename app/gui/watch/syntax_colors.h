#pragma once

#include "app/gui/widgets/look/styling.h"

#include <QSyntaxHighlighter>

namespace queenscope {

/// Colours the few programs that the Code panel shows.
class SyntaxColors : public QSyntaxHighlighter {
public:
    SyntaxColors(const Styling& styling, QTextDocument* document)
        : QSyntaxHighlighter(document), m_styling(styling)
    {
    }

protected:
    void highlightBlock(const QString& text) override;

private:
    const Styling& m_styling;
};

} // namespace queenscope
