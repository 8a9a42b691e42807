#pragma once

#include "app/window/lesson/presenter_input.h"

#include <QMainWindow>

namespace queenscope {

/// Presenting: the full screen and large type, a blank screen, and the speaker's notes on a second one.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(QMainWindow& window, Styling& styling, Workspace shared, Pages& pages, Lecture& lecture);
    ~Presenter() override;
    Q_DISABLE_COPY_MOVE(Presenter)

    [[nodiscard]] QAction* toggle() const { return m_toggle; }
    /// The window's geometry as it is without presenting.
    [[nodiscard]] QByteArray geometry() const
    {
        return m_styling.isPresenting() ? m_geometry : m_window.saveGeometry();
    }
    /// Null without a second screen.
    [[nodiscard]] const QWidget* speakerView() const { return m_speaker.get(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setPresenting(bool presenting);
    void takeScreens();
    void fit();
    void placeControls();
    void setBlank(bool blank);
    [[nodiscard]] QWidget* makeControls(const Styling& styling, bool isSmall) const;

    QMainWindow& m_window;
    Styling& m_styling;
    Workspace m_shared;
    Pages& m_pages;
    Lecture& m_lecture;
    /// The window's own styling hides every button while presenting.
    Styling m_controlStyling;
    Styling m_speakerStyling;
    QAction* m_toggle;
    QAction* m_blank;
    QAction* m_swap;
    QAction* m_leave;
    QWidget* m_blankScreen;
    QWidget* m_controls = nullptr;
    std::unique_ptr<PresenterInput> m_input;
    std::unique_ptr<QWidget> m_speaker;
    QByteArray m_geometry;
    Qt::WindowStates m_states;
    bool m_hasMoved = false;
};

/// The lecturer's own screen: the slide's speaker's note and answer, and the next slide. The keyboard stays
/// with the main window.
std::unique_ptr<QWidget> makeSpeakerView(Styling& own, const Workspace& shared, const Lecture& lecture,
                                         QWidget* controls);

} // namespace queenscope
