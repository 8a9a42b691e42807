#pragma once

#include "app/widgets/cards/canvas.h"

class QLineEdit;

namespace queenscope {

/// The number of queens, between a minus and a plus. It can be typed, but keeps no key except digits and
/// commas.
class SizeField : public Canvas {
    Q_OBJECT

public:
    SizeField(const Styling& styling, QAction* fewer, QAction* more);

    static QString limitOfTreeSearches();

    /// What is being typed stays, unless one of these is new.
    void setValue(int size, int most);
    void startTyping();

signals:
    void chosen(int size);
    /// A key has ended the typing, and the keyboard should go back to the page.
    void left();

protected:
    void paintScene(const Painter& draw) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void commit();
    void showValue();

    QLineEdit* m_edit;
    int m_value = 0;
    int m_most = 0;
};

} // namespace queenscope
