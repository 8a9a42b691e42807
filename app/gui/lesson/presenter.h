#pragma once

#include "app/gui/lesson/lecture.h"
#include "app/gui/lesson/note_band.h"

#include <QMainWindow>

namespace queenscope {

/// Presenting: the full screen, large type, the slide's note, and the keys that a remote sends.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(QMainWindow& window, Styling& styling, const Shared& shared, Pages& pages, Lecture& lecture);

    /// It goes above the pages.
    [[nodiscard]] QWidget* noteBand() const { return m_band; }
    [[nodiscard]] QAction* toggle() const { return m_toggle; }
    /// The window's geometry as it is without presenting.
    [[nodiscard]] QByteArray geometry() const
    {
        return m_styling.isPresenting() ? m_geometry : m_window.saveGeometry();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setPresenting(bool presenting);
    void fit();
    [[nodiscard]] bool claims(const QKeyEvent& event) const;
    void setBlank(bool blank);

    QMainWindow& m_window;
    Styling& m_styling;
    Shared m_shared;
    Pages& m_pages;
    Lecture& m_lecture;
    /// The note keeps its size from page to page, so it has a zoom of its own.
    Styling m_bandStyling;
    NoteBand* m_band;
    QWidget* m_curtain;
    QAction* m_toggle;
    QByteArray m_geometry;
    Qt::WindowStates m_states;
};

} // namespace queenscope
