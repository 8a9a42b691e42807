#pragma once

#include "app/gui/widgets/dialogs/modal_job.h"
#include "app/gui/widgets/page.h"
#include "app/model/practice/marks.h"

#include <QMenu>

namespace queenscope {

/// A class's assignment and its marks: the controls that change the one, and those that export the other.
class ClassBar : public QWidget {
    Q_OBJECT

public:
    /// Adds its actions to `menu`.
    ClassBar(const Shared& shared, QMenu* menu, QAction* backToClass);

    [[nodiscard]] const Assignment& assignment() const { return m_assignment; }
    [[nodiscard]] const Marks& marks() const { return m_marks; }
    [[nodiscard]] bool showsFaultsOnly() const { return m_faultsOnly->isChecked(); }
    void setMarks(const Marks& marks, const Assignment& assignment);
    void showFaultsOnly(bool only);
    /// In the background. `then` follows once the marks are there.
    void mark(const std::vector<Source>& sources, const Assignment& assignment,
              const std::function<void()>& then = {});

signals:
    void changed();

private:
    QWidget* makeSizeButton(const Styling& styling, QMenu* menu);
    QWidget* makeExpectationChooser(const Styling& styling, QMenu* menu);
    QWidget* makeNotationChooser(const Styling& styling, QMenu* menu);
    QWidget* makeRunButton(const Shared& shared, QMenu* menu);
    QWidget* makeExportButton(const Styling& styling, QMenu* menu);
    /// Marks the class again, by the assignment as `change` leaves it.
    void reassign(const std::function<void(Assignment&)>& change);

    Assignment m_assignment;
    Marks m_marks;
    QAction* m_faultsOnly = nullptr;
    ModalJob m_job;
};

} // namespace queenscope
