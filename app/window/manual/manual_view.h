#pragma once

#include <QEvent>
#include <QPaintEvent>
#include <QTextBrowser>

namespace queenscope {

/// Shows a page of the manual, typeset in the palette's colours. Qt's Markdown reader takes no style sheet.
class ManualView : public QTextBrowser {
public:
    ManualView();

    /// Selects the next match, going round from the page's end to its start. Returns whether there is one.
    bool findNext(const QString& text);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int across, int down) override;

private:
    void typeset();
};

} // namespace queenscope
