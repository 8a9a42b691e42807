#pragma once

#include "app/pages/marking/marking_page.h"
#include "app/widgets/dialogs/modal_job.h"
#include "app/widgets/screens/screen.h"

#include <QMenu>

namespace queenscope {

/// The controls that change a class's assignment, run its programs and export its marks.
class ClassBar : public QWidget {
    Q_OBJECT

public:
    /// Adds its actions to `menu`.
    ClassBar(const Shared& shared, MarkingPage& page, QMenu* menu);

private:
    [[nodiscard]] const Assignment& assignment() const { return m_page.shown().assignment; }
    [[nodiscard]] const Marks& marks() const { return m_page.shown().marks; }
    QWidget* makeSizeButton(const Styling& styling, QMenu* menu);
    QWidget* makeExpectationChooser(const Styling& styling, QMenu* menu);
    QWidget* makeNotationChooser(const Styling& styling, QMenu* menu);
    QWidget* makeRunButton(const Shared& shared, QMenu* menu);
    QWidget* makeExportButton(const Styling& styling, QMenu* menu);
    /// Marks the class again, with one part of the assignment changed.
    template <typename Value>
    void reassign(Value Assignment::*part, const Value& value)
    {
        Assignment changed = assignment();
        changed.*part = value;
        m_page.markAgain(changed);
    }

    MarkingPage& m_page;
    ModalJob m_job;
};

} // namespace queenscope
