#include "app/pages/program/controls/program_panels.h"

#include "app/pages/program/call_tree.h"
#include "app/pages/program/controls/program_editor.h"
#include "app/widgets/cards/code_panel.h"

namespace queenscope {

namespace {

class ProgramCodePanel : public CodePanel {
public:
    ProgramCodePanel(const Styling& styling, ProgramPage& page, QAction* save)
        : CodePanel(styling, page), m_page(page), m_editor(new ProgramEditor(styling, save, this))
    {
        m_editor->hide();

        connect(m_editor, &QPlainTextEdit::textChanged, this,
                [this] { m_page.runner.edit(m_file, m_editor->typed()); });
        connect(&page, &Page::changed, this, &ProgramCodePanel::followEditing);
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        CodePanel::resizeEvent(event);
        const QRectF body = cardBody(box()).adjusted(-6, 4, 6, 2);
        m_editor->setGeometry({toWidget(body.topLeft()), toWidget(body.bottomRight())});
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        Replay& replay = m_page.replay;
        if (!m_page.showsTreeOfQueens())
            return CodePanel::mousePressEvent(event);
        if (const auto call = RecordedTreeScene(replay, box()).callAt(pointOf(event)))
            replay.goTo(replay.followed().recording.calls[*call].enterStep);
    }

private:
    void followEditing()
    {
        const Replay& replay = m_page.replay;
        const bool begins = m_page.isEditing() && m_editor->isHidden();
        const bool ends = !m_page.isEditing() && m_editor->hasFocus();
        m_editor->setVisible(m_page.isEditing());
        if (ends)
            setFocus();
        if (!m_page.isEditing())
            return;
        m_file = begins ? replay.followed().files[fileShownBy(replay)].name : m_file;
        const std::vector<ProgramFile>& files = m_page.runner.program().files;
        const auto file = std::ranges::find(files, m_file, &ProgramFile::name);
        m_file = (file == files.end() ? files.front() : *file).name;
        // The file may be saved elsewhere meanwhile, or the edits discarded.
        if (const QString text =
                QString((file == files.end() ? files.front() : *file).text).replace("\r\n", "\n");
            text != m_editor->typed()) {
            const QSignalBlocker quiet(m_editor);
            m_editor->setPlainText(text);
        }
        if (begins) {
            const Listing listing = sourceOf(replay);
            m_editor->markLine(listing.blamed.value_or(listing.present.value(0)),
                               listing.blamed ? styling().theme().dangerWash : styling().theme().markerWash);
            m_editor->setFocus();
        }
    }

    ProgramPage& m_page;
    ProgramEditor* m_editor;
    QString m_file;
};

class CallTreePanel : public Canvas {
public:
    CallTreePanel(const Styling& styling, Replay& replay) : Canvas(styling), m_replay(replay) {}

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (const auto call = CallTreeScene(m_replay, box()).callAt(pointOf(event)))
            m_replay.goTo(m_replay.followed().recording.calls[*call].enterStep);
    }

private:
    Replay& m_replay;
};

class ProgramTimeline : public Canvas {
public:
    ProgramTimeline(const Styling& styling, ProgramPage& page) : Canvas(styling), m_replay(page.replay)
    {
        showCard(page, page.cards.timeline);
        setReading([this] {
            return SceneReading::slider(m_replay.position(), m_replay.followed().recording.lastStep(),
                                        [this](Count step) { m_replay.goTo(static_cast<int>(step)); });
        });
        styling.follow(this, [this, &styling] { setFixedHeight(styling.px(58)); });
    }

protected:
    void paintScene(const Painter& draw) override { paintProgramTimeline(draw, chartBox(), m_replay); }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        m_replay.goTo(static_cast<int>(
            StepAxis{m_replay.window(), chartBox().left(), chartBox().width()}.stepAt(pointOf(event).x())));
    }
    void wheelEvent(QWheelEvent* event) override
    {
        m_replay.zoom(std::pow(0.5, event->angleDelta().y() / 120.0));
    }

private:
    [[nodiscard]] QRectF chartBox() const { return box().adjusted(6, 6, -6, 0); }

    Replay& m_replay;
};

} // namespace

CodePanel* makeProgramCodePanel(const Styling& styling, ProgramPage& page, QAction* save)
{
    return new ProgramCodePanel(styling, page, save);
}

Canvas* makeCallTreePanel(const Styling& styling, Replay& replay)
{
    return new CallTreePanel(styling, replay);
}

Canvas* makeProgramTimeline(const Styling& styling, ProgramPage& page)
{
    return new ProgramTimeline(styling, page);
}

} // namespace queenscope
