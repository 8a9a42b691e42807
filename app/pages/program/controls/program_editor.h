#pragma once

#include "app/widgets/look/styling.h"

#include <QPlainTextEdit>

namespace queenscope {

/// Edits a student's code, with the colours and line numbers that it has while it is followed.
class ProgramEditor : public QPlainTextEdit {
public:
    /// `save` answers the usual key while this has the keyboard.
    ProgramEditor(const Styling& styling, QAction* save, QWidget* card);

    /// Exactly, where its plain text would turn each no-break space into another.
    [[nodiscard]] QString typed() const;
    /// Puts the cursor there. Lines count from 0.
    void markLine(int line, QColor wash);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintGutter();

    const Styling& m_styling;
    QAction* m_save;
};

} // namespace queenscope
