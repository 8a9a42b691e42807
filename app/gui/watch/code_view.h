#pragma once

#include "app/gui/widgets/cards/tween.h"
#include "app/model/watch/watch_model.h"

#include <QTextEdit>

namespace queenscope {

/// The code, which can be selected and copied, with its current line marked. It grows with its room, and
/// where that is short it scrolls.
class CodeView : public QTextEdit {
    Q_OBJECT

public:
    CodeView(const Styling& styling, const WatchModel& model);

    /// The lines that the last step ran. The last is the current one.
    [[nodiscard]] QList<int> litLines() const { return m_model.litLines(m_code); }
    /// In the viewport.
    [[nodiscard]] QRectF rectOf(int line) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCode();
    void typeset();
    void scrollToCurrent();

    const Styling& m_styling;
    const WatchModel& m_model;
    CodeLines m_code;
    qreal m_leading = 0;
    Tween m_phase;
};

} // namespace queenscope
