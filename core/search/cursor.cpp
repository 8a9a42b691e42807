#include "core/search/cursor.h"

#include <cassert>

namespace queenscope {

bool Cursor::forward()
{
    if (m_kind == EventKind::Done || m_step == lastStep)
        return false;
    ++m_step;

    const Node& node = m_path.node();
    if (const Square choice = m_path.choiceAfter(m_tried); choice != Square{}) {
        if (node.accepts(choice)) {
            m_path.push(choice);
            m_kind = EventKind::Place;
            m_tried = {};
            ++m_seen.places;
        } else {
            m_kind = EventKind::Reject;
            m_tried = choice;
            ++m_seen.rejects;
        }
    } else if (node.verdict != Verdict::None && (m_kind == EventKind::Place || m_kind == EventKind::Start)) {
        standAtEndOfCall();
        ++(m_kind == EventKind::Solution ? m_seen.solutions : m_seen.fails);
    } else if (m_path.depth() > 0) {
        m_kind = EventKind::Backtrack;
        m_tried = m_path.queen(m_path.depth());
        m_path.pop();
    } else {
        m_kind = EventKind::Done;
    }
    return true;
}

bool Cursor::backward()
{
    switch (m_kind) {
    case EventKind::Start: return false;
    case EventKind::Place: {
        const Square queen = m_path.queen(m_path.depth());
        m_path.pop();
        --m_seen.places;
        standAfter(m_path.choiceBefore(queen));
        break;
    }
    case EventKind::Reject:
        --m_seen.rejects;
        standAfter(m_path.choiceBefore(m_tried));
        break;
    case EventKind::Fail:
    case EventKind::Solution:
        --(m_kind == EventKind::Solution ? m_seen.solutions : m_seen.fails);
        standAfter({});
        break;
    case EventKind::Backtrack: m_path.push(m_tried); [[fallthrough]];
    case EventKind::Done: standAtEndOfCall(); break;
    }
    --m_step;
    return true;
}

/// Takes up the event that finishes a choice of the present call, or for `{}` the one that began the call.
void Cursor::standAfter(Square choice)
{
    m_tried = choice;
    if (choice == Square{})
        m_kind = m_path.depth() == 0 ? EventKind::Start : EventKind::Place;
    else
        m_kind = m_path.node().accepts(choice) ? EventKind::Backtrack : EventKind::Reject;
}

void Cursor::standAtEndOfCall()
{
    standAfter(m_path.choiceBefore({}));
    if (const Verdict verdict = m_path.node().verdict; verdict != Verdict::None)
        m_kind = verdict == Verdict::Solution ? EventKind::Solution : EventKind::Fail;
}

std::optional<Square> Cursor::nextChild() const
{
    const Square choice = m_path.choiceAfter(m_tried);
    return choice != Square{} && m_path.node().accepts(choice) ? std::optional(choice) : std::nullopt;
}

void Cursor::skipChild(Square child, const Totals& below)
{
    assert(nextChild() == child && saturatingSum(saturatingSum(m_step, 2), below.steps()) <= lastStep);
    m_step += below.steps() + 2;
    m_seen += below;
    ++m_seen.places;
    standAfter(child);
}

Event Cursor::event() const
{
    Event event{m_kind, {}};
    if (event.hasSquare())
        event.square = m_path.onBoard(m_kind == EventKind::Place ? m_path.queen(m_path.depth()) : m_tried);
    return event;
}

double Cursor::fractionDone() const
{
    if (m_kind == EventKind::Done)
        return 1;
    double done = 0;
    double share = 1;
    for (int depth = 0; depth <= m_path.depth(); ++depth) {
        share /= static_cast<double>(std::max<Count>(m_path.ownTotals(depth).places, 1));
        done += share * (depth < m_path.depth() ? m_path.childrenUpTo(depth, m_path.queen(depth + 1)) - 1
                                                : m_path.childrenUpTo(depth, m_tried));
    }
    return done;
}

bool operator==(const Cursor& a, const Cursor& b)
{
    return a.m_step == b.m_step && a.m_kind == b.m_kind && a.m_tried == b.m_tried && a.m_seen == b.m_seen &&
           a.m_path.queens() == b.m_path.queens() && a.search() == b.search();
}

} // namespace queenscope
