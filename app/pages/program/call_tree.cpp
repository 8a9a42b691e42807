#include "app/pages/program/call_tree.h"

#include "app/base/follow/call_words.h"

namespace queenscope {

CallTreeScene::CallTreeScene(const Replay& replay, const QRectF& card)
    : m_replay(replay), m_recording(replay.followed().recording), m_card(card),
      m_room(cardBody(card).adjusted(0, -4, 0, 2))
{
    if (!m_recording.trace || m_recording.callCount() == 0)
        return;
    findTellingArguments();
    if (!layOutWhole() && !layOutAsOutline())
        layOutPath();
}

void CallTreeScene::findTellingArguments()
{
    const RunTrace& trace = *m_recording.trace;
    std::map<int, std::vector<std::set<std::string_view>>> seen;
    for (int call = 1; call <= std::min(m_recording.callCount(), 200); ++call) {
        const RunTrace::Call& own = trace.calls[m_recording.calls[call].traced];
        auto& values = seen[own.function];
        values.resize(trace.functions[own.function].arguments);
        for (int i = 0; i < std::ssize(values); ++i)
            values[i].insert(trace.text(trace.valueAt(own.arguments, i)));
    }
    for (const auto& [function, values] : seen) {
        std::vector<int>& telling = m_telling[function];
        // A long one is shown only if no short one will do.
        for (const std::size_t longest : {14U, 100'000U}) {
            const bool isWanted = telling.empty();
            for (int i = 0; i < std::ssize(values) && isWanted; ++i) {
                if (values[i].size() > 1 && std::ranges::all_of(values[i], [&](std::string_view text) {
                        return text.size() <= longest;
                    }))
                    telling.push_back(i);
            }
        }
    }
}

QString CallTreeScene::textOf(int call, bool withResult) const
{
    const RunTrace& trace = *m_recording.trace;
    const RunTrace::Call& own = trace.calls[m_recording.calls[call].traced];
    const CallWords words(m_replay.followed());
    const auto telling = m_telling.find(own.function);
    const QString given = m_telling.size() > 1 || telling == m_telling.end() || telling->second.empty()
                              ? words.label(call)
                              : mapped<QStringList>(telling->second, [&](int argument) {
                                    return QString::fromStdString(
                                        toText(trace.value(trace.valueAt(own.arguments, argument)), 20));
                                }).join(", ");
    const QString result = withResult ? words.result(call, 16) : QString();
    return result.isEmpty() ? given : given + " → " + result;
}

QString CallTreeScene::legend() const
{
    if (m_telling.size() != 1 || m_telling.begin()->second.empty())
        return {};
    const RunTrace::Function& function = m_recording.trace->functions[m_telling.begin()->first];
    const QString names = mapped<QStringList>(m_telling.begin()->second, [&](int argument) {
                              return QString::fromStdString(function.variables[argument]);
                          }).join(", ");
    return QString::fromStdString(function.name) + '(' + names + ')';
}

std::vector<int> CallTreeScene::madeBy(int caller, int until) const
{
    std::vector<int> calls;
    for (int call = caller + 1; call < m_recording.calls[caller].end && call <= until;
         call = m_recording.calls[call].end)
        calls.push_back(call);
    return calls;
}

QRectF CallTreeScene::placeOf(const QString& text, int level) const
{
    const qreal height = std::min(m_type.size * 1.8, m_pitch - 3);
    return {0, m_room.top() + (level + 0.5) * m_pitch - height / 2,
            std::max(height * 1.3, Painter::width(text, m_type) + m_type.size * 1.2), height};
}

bool CallTreeScene::layOutWhole()
{
    m_pitch = std::min(m_room.height() / m_recording.depth, 64.0);
    if (m_recording.callCount() > 150 || m_pitch < 19)
        return false;
    for (m_type.size = std::min(
             16.0, std::floor(std::max(m_pitch * 0.36, std::min(m_pitch * 0.58, qreal{type::caption.size}))));
         m_type.size >= type::caption.size; --m_type.size) {
        m_nodes.assign(m_recording.calls.size(), {});
        const qreal width = layOutBelow(0, -1, 0);
        if (width > m_room.width())
            continue;
        const qreal stretch = std::min(m_room.width() / width, 1.8);
        for (Node& node : m_nodes) {
            node.place.moveCenter({m_room.center().x() + (node.place.center().x() - width / 2) * stretch,
                                   node.place.center().y()});
            const int caller = m_recording.calls[node.call].caller;
            node.above = caller > 0 ? m_nodes[caller].place : QRectF();
        }
        std::erase_if(m_nodes, [this](const Node& node) {
            return node.call == 0 || m_recording.calls[node.call].enterStep > m_replay.position();
        });
        return true;
    }
    m_nodes.clear();
    return false;
}

qreal CallTreeScene::layOutBelow(int call, int level, qreal left)
{
    constexpr qreal gap = 5;
    Node& node = m_nodes[call];
    node.call = call;
    node.place = call > 0 ? placeOf(textOf(call, true), level) : QRectF();
    qreal right = left;
    const std::vector<int> made = madeBy(call, m_recording.callCount());
    for (const int inner : made)
        right = layOutBelow(inner, level + 1, right);
    const qreal spare = std::max(0.0, left + node.place.width() + gap - right);
    for (int inner = call + 1; inner < m_recording.calls[call].end; ++inner)
        m_nodes[inner].place.translate(spare / 2, 0);
    node.place.moveLeft((left + right + spare - node.place.width()) / 2);
    const int leaves = m_recording.calls[call].leaveStep;
    node.text = call > 0 ? textOf(call, leaves > 0 && leaves <= m_replay.position()) : QString();
    return right + spare;
}

bool CallTreeScene::layOutAsOutline()
{
    m_isOutline = isNarrow(m_card) && m_recording.callCount() * outlinePitch <= m_room.height();
    m_type = type::heading;
    m_pitch = outlinePitch;
    for (int call = 1; m_isOutline && call <= m_recording.callsBy(m_replay.position()); ++call) {
        const RecordedCall& own = m_recording.calls[call];
        Node node{call,
                  textOf(call, own.leaveStep > 0 && own.leaveStep <= m_replay.position()),
                  {},
                  own.caller > 0 ? m_nodes[own.caller - 1].place : QRectF()};
        node.place = placeOf(node.text, call - 1);
        node.place.moveLeft(own.caller > 0 ? node.above.left() + 18 : m_room.left());
        m_nodes.push_back(node);
    }
    return m_isOutline;
}

void CallTreeScene::layOutPath()
{
    m_type = type::strong;
    const int levels = std::clamp(static_cast<int>(m_room.height() / 29), 2, std::max(2, m_recording.depth));
    m_pitch = std::min(m_room.height() / levels, 56.0);
    const int present = m_replay.presentCall();
    const int latest = m_recording.callsBy(m_replay.position());
    // What the present call has made so far takes the last level.
    const std::vector<int> below = madeBy(present, latest);
    std::vector<int> path;
    for (int call = present; call > 0 && std::ssize(path) < levels - (below.empty() ? 0 : 1);
         call = m_recording.calls[call].caller)
        path.insert(path.begin(), call);
    const qreal x = m_room.left() + m_room.width() * 0.7;
    QRectF above = !path.empty() && m_recording.calls[path.front()].caller > 0
                       ? QRectF(x - 1, m_room.top() - 9, 2, 1)
                       : QRectF();
    for (int level = 0; level < std::ssize(path); ++level) {
        layOutSiblings(madeBy(m_recording.calls[path[level]].caller, path[level]), level, x, above);
        above = std::ranges::find(m_nodes, path[level], &Node::call)->place;
    }
    layOutSiblings(below, static_cast<int>(path.size()), x, above);
}

void CallTreeScene::layOutSiblings(const std::vector<int>& calls, int level, qreal x, const QRectF& above)
{
    for (auto call = calls.rbegin(); call != calls.rend(); ++call) {
        const RecordedCall& own = m_recording.calls[*call];
        const bool isDone = own.leaveStep > 0 && own.leaveStep <= m_replay.position();
        const bool isFolded = isDone && own.end > *call + 1 && *call != m_replay.presentCall();
        Node node{*call,
                  textOf(*call, isDone) + (isFolded ? QString("  ▾%1").arg(own.end - *call - 1) : QString()),
                  {},
                  above};
        node.place = placeOf(node.text, level);
        node.place.moveRight(call == calls.rbegin() ? std::min(x + node.place.width() / 2, m_room.right())
                                                    : x);
        if (node.place.left() < m_room.left() + 60 && call != calls.rbegin()) {
            node = {calls.front(), QString("+%1").arg(calls.rend() - call), placeOf("+0000", level), above,
                    static_cast<int>(calls.rend() - call)};
            node.place.moveRight(x);
            return m_nodes.push_back(node);
        }
        x = m_nodes.emplace_back(node).place.left() - 8;
    }
}

std::optional<int> CallTreeScene::callAt(QPointF point) const
{
    const auto node =
        std::ranges::find_if(m_nodes, [&](const Node& each) { return each.place.contains(point); });
    return node == m_nodes.end() ? std::nullopt : std::optional(node->call);
}

void CallTreeScene::paint(const Painter& draw) const
{
    const Theme& theme = draw.theme();
    draw.card(m_card, Painter::tr("Calls"));
    draw.text({m_room.left(), m_card.top() + 4, m_room.width(), space::titleHeight - 4}, Qt::AlignRight,
              legend(), type::code.sized(type::caption.size), theme.muted);
    const int present = m_replay.presentCall();
    const auto isOpen = [&](const Node& node) {
        return node.omitted == 0 && node.call <= present && present < m_recording.calls[node.call].end;
    };
    for (const Node& node : m_nodes) {
        if (node.above.isNull())
            continue;
        const QPen pen = isOpen(node) ? QPen(theme.accent, 2.5) : QPen(theme.faint, 1.2);
        if (const QPointF corner(node.above.left() + 9, node.place.center().y()); m_isOutline) {
            draw.line({corner.x(), node.above.bottom()}, corner, pen);
            draw.line(corner, {node.place.left(), corner.y()}, pen);
        } else {
            draw.line({node.above.center().x(), node.above.bottom()},
                      {node.place.center().x(), node.place.top()}, pen);
        }
    }
    for (const Node& node : m_nodes) {
        const bool isPresent = node.call == present && node.omitted == 0;
        draw.rounded(node.place, node.place.height() / 2,
                     isPresent      ? theme.markerWash
                     : isOpen(node) ? theme.accent
                                    : theme.chip,
                     isPresent ? QPen(theme.marker, 2) : QPen(isOpen(node) ? theme.accent : theme.border, 1));
        draw.fitted(node.place, Qt::AlignHCenter, node.text, m_type,
                    isPresent      ? theme.ink
                    : isOpen(node) ? theme.onAccent
                                   : theme.muted);
    }
}

} // namespace queenscope
