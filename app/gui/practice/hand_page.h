#pragma once

#include "app/gui/practice/hand_panel.h"
#include "app/gui/widgets/controls/actions.h"
#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/page.h"

#include <QHideEvent>
#include <QMenu>

namespace queenscope {

/// Solving a board by hand, with help on request.
class HandPage : public ActivityPage {
    Q_OBJECT

public:
    explicit HandPage(const Shared& shared);

    [[nodiscard]] HandBoard& hand() { return m_hand; }
    [[nodiscard]] const HandBoard& hand() const { return m_hand; }
    [[nodiscard]] bool showsAids() const { return m_aids->isChecked(); }
    void setAids(bool shown);
    [[nodiscard]] QList<QMenu*> menus() const override { return {m_menu}; }
    [[nodiscard]] std::optional<Board> board() const override { return m_hand.snapshot().board(); }

signals:
    void aidsChanged();
    /// The problem, with the queens on the board given.
    void searchRequested(const queenscope::Problem& problem);

protected:
    void hideEvent(QHideEvent* /*event*/) override { m_hand.stop(); }

private:
    Button* addButton(const ActionSpec& spec, std::function<void()> run);
    QWidget* makeStanding();
    QWidget* makeHelp();

    const Styling& m_styling;
    HandBoard m_hand;
    QMenu* m_menu;
    HandPanel* m_panel;
    QAction* m_aids = nullptr;
};

} // namespace queenscope
