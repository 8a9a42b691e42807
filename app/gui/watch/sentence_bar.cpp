#include "app/gui/watch/sentence_bar.h"

#include "app/model/wording/narrator.h"
#include "app/model/wording/practice_words.h"
#include "app/model/wording/words.h"

#include <QTime>

namespace queenscope {

SentenceBar::SentenceBar(const Shared& shared, const WatchModel& model)
    : Canvas(shared.look), m_player(shared.player), m_model(model), m_solutions(shared.solutions)
{
    setObjectName("sentence");
    setAccessibleName(tr("What just happened"));
    connect(&m_player, &Player::stateChanged, this, &SentenceBar::refresh);
    connect(&model, &WatchModel::changed, this, &SentenceBar::refresh);
    connect(&m_solutions, &SolutionIndex::changed, this, &SentenceBar::refresh);
    look().follow(this, [this] {
        setFixedHeight(look().px(44 * look().textScale()));
        refresh();
    });
}

void SentenceBar::setEditing(bool editing)
{
    m_editing = editing;
    refresh();
}

/// A solution's place in dictionary order.
void SentenceBar::findNumber()
{
    const Snapshot& snapshot = m_player.snapshot();
    m_number.reset();
    if (snapshot.event.kind != EventKind::Solution)
        return;
    if (snapshot.search.findsInDictionaryOrder()) {
        m_number = snapshot.seen.solutions;
    } else if (!m_player.isPlaying() || m_player.pace().stepsPerSecond() <= 8) {
        m_solutions.open(snapshot.search.problem, {});
        m_number = m_solutions.numbers({snapshot.board()}).front();
    }
}

void SentenceBar::refresh()
{
    findNumber();
    setAccessibleDescription(text());
    update();
    emit changed();
}

QString SentenceBar::text() const
{
    const Snapshot& snapshot = m_model.snapshot();
    if (m_player.notice() == Notice::NotASolution)
        return Narrator::notice(m_player.notice());
    if (const auto& jump = m_player.jump())
        return Narrator::jump(*jump);
    if (m_model.view().asking && m_player.cursor())
        return PracticeWords::question(*m_player.cursor(), m_model.judgement());
    if (m_editing && snapshot.clashes.empty())
        return tr("Click to give a queen, right-click to block a square. Or move with the arrows, and press "
                  "Q or X.");
    if (const Transform preview = m_model.view().preview; preview != Transform::Identity)
        return Narrator::preview(snapshot, preview);
    const QString sentence = Narrator::sentence(snapshot, !m_model.view().hidesSpoilers(), m_number);
    const bool hinting = snapshot.step == 0 && m_player.cursor() && !look().isPresenting();
    return QStringList{Narrator::notice(m_player.notice()), sentence,
                       hinting ? tr("Space plays, → steps.") : QString()}
        .join(' ')
        .trimmed();
}

void SentenceBar::paintProgress(const Easel& easel, const Player::Jump& jump) const
{
    const QRectF track(box().left(), box().bottom() - 7, box().width(), 4);
    const auto fraction = fractionOf(jump, m_model.shownSize());
    if (fraction)
        return easel.progress(track, *fraction);
    // Nobody knows how far it is, so the bar only shows that work goes on.
    const qreal phase = QTime::currentTime().msecsSinceStartOfDay() % 2000 / 2000.0;
    easel.fill(track, easel.theme().border);
    easel.fill(
        QRectF(track.left() + (phase * 1.2 - 0.2) * track.width(), track.top(), track.width() * 0.2, 4) &
            track,
        easel.theme().accent);
}

void SentenceBar::paintScene(const Easel& easel)
{
    const auto& jump = m_player.jump();
    const bool alarming = !m_player.snapshot().clashes.empty();
    // Slightly smaller type is better than a second line, which needs smaller type still.
    const QRectF room = box().adjusted(2, 2, 0, jump ? -8 : -2);
    easel.paragraph(room, Qt::AlignLeft | Qt::AlignVCenter, text(),
                    Easel::fitting(text(), type::sentence.sized(type::sentence.size * look().textScale()),
                                   room.width() - 4, 15 * look().textScale()),
                    alarming ? easel.theme().danger : easel.theme().ink);
    if (jump)
        paintProgress(easel, *jump);
}

} // namespace queenscope
