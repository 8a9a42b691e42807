#include "app/export/web/web_frames.h"

#include "core/teach/advice.h"

#include <QEasingCurve>

namespace queenscope {

namespace {

/// Pictures between two steps, and in a turn.
constexpr int stepPictures = 7;
constexpr int turnPictures = 9;
// Past these, a page would grow by megabytes. Boards then jump, or only words say what is wrong.
constexpr int largestLivelyBoard = 12;
constexpr int mostMotions = 300;
constexpr int mostTurnedSolutions = 40;

/// A card's size in its scene's units, on a laptop and on a phone.
std::array<QSizeF, 2> sizesOf(const Panel& panel)
{
    const QSizeF size = panel.place.size();
    return {size / magnificationIn(size, panel.card->room()), QSizeF(phoneWidth, panel.card->phoneHeight())};
}

} // namespace

QJsonArray WebFrames::picturesOf(const Panel& panel, const SceneIn& scene)
{
    const auto [wide, narrow] = sizesOf(panel);
    return {m_pictures.add(
                [&, size = wide](const Painter& draw) {
                    scene(draw, {{}, size});
                },
                panel.numbering),
            m_pictures.add(
                [&, size = narrow](const Painter& draw) {
                    scene(draw, {{}, size});
                },
                panel.numbering, type::caption.size)};
}

QJsonObject WebFrames::panelOf(const Panel& panel)
{
    const QRectF& place = panel.place;
    QJsonObject json{{"title", panel.card->title()},
                     {"description", panel.card->description()},
                     {"place", QJsonArray{place.x(), place.y(), place.width(), place.height()}}};
    if (const auto listing = panel.card->listing()) {
        json["listing"] = m_pictures.add(*listing);
        return json;
    }
    QJsonArray sizes;
    for (const QSizeF size : sizesOf(panel))
        sizes.append(QJsonArray{size.width(), size.height()});
    json["sizes"] = sizes;
    json["pictures"] = picturesOf(panel, panel.card->scene);
    return json;
}

QJsonArray WebFrames::motionOf(const Panel& panel, const Snapshot& from, const ShownBoard& to)
{
    QJsonArray motion;
    if (std::abs(std::ssize(from.queens) - std::ssize(to.snapshot.queens)) > 1 ||
        to.snapshot.size() > largestLivelyBoard || ++m_motions > mostMotions)
        return motion;
    for (int i = 1; i <= stepPictures; ++i) {
        motion.append(picturesOf(panel, [&](const Painter& draw, const QRectF& box) {
            draw.card(box, {});
            paintBoard(draw, boardGrid(box, to.snapshot), to.snapshot, to.options,
                       {&from, i / (stepPictures + 1.0)});
        }));
    }
    return motion;
}

QJsonArray WebFrames::answersOn(const Panel& panel, Page& page)
{
    const int size = panel.card->board().value().snapshot.size();
    Numbering asItLies = panel.numbering;
    asItLies.byColumns = false;
    QJsonArray answers;
    for (int row = 1; row <= size; ++row) {
        for (Square square{row, 1}; square.column <= size; ++square.column) {
            QJsonObject answer{{"name", asItLies.square(square)}, {"right", page.isNextMove(square).value()}};
            if (!answer["right"].toBool()) {
                page.answer(square);
                answer["why"] = page.sentence();
                if (size <= largestLivelyBoard)
                    answer["pictures"] = picturesOf(panel, panel.card->scene);
            }
            answers.append(answer);
        }
    }
    return answers;
}

QJsonArray WebFrames::turnsOf(const Panel& panel, const Board& solution)
{
    const Snapshot still = snapshotByHand(Problem(solution.size()), solution.queens());
    const int steps = solution.size() <= largestLivelyBoard ? turnPictures : 1;
    QJsonArray images;
    for (const Transform from : allTransforms) {
        const Board board = image(solution, from);
        QJsonObject json{{"sentence", (board == solution ? tr("It is the board that you began with: %1.")
                                                         : tr("It is another solution: %1."))
                                          .arg(panel.numbering.board(board))}};
        for (const auto& [key, by] :
             {std::pair("turn", Transform::RotateRight), {"flip", Transform::ReflectColumns}}) {
            QJsonArray motion;
            for (int i = 1; i <= steps; ++i) {
                motion.append(picturesOf(panel, [&, by = by](const Painter& draw, const QRectF& box) {
                    draw.card(box, {});
                    paintLabels(draw, boardGrid(box, still));
                    paintTurning(draw, boardGrid(box, still), i == steps ? image(board, by) : board,
                                 i == steps
                                     ? Turning()
                                     : Turning{by, QEasingCurve(QEasingCurve::InOutSine)
                                                       .valueForProgress(static_cast<qreal>(i) / steps)});
                }));
            }
            json[key] = QJsonObject{{"to", static_cast<int>(compose(from, by))}, {"motion", motion}};
        }
        images.append(json);
    }
    return images;
}

void WebFrames::add(const Frame& frame)
{
    QJsonArray panels;
    for (const Panel& panel : frame.panels)
        panels.append(panelOf(panel));
    QJsonObject json{{"sentence", frame.sentence}, {"panels", panels}};
    const auto panel =
        std::ranges::find_if(frame.panels, [](const Panel& each) { return each.card->board().has_value(); });
    if (const auto shown = panel == frame.panels.end() ? std::nullopt : panel->card->board()) {
        const Snapshot& now = shown->snapshot;
        QJsonArray grids;
        for (const QSizeF size : sizesOf(*panel)) {
            const QRectF box = boardGrid({{}, size}, now).box;
            grids.append(QJsonArray{box.x() / size.width(), box.y() / size.height(),
                                    box.width() / size.width(), box.height() / size.height()});
        }
        QJsonObject board{{"panel", static_cast<int>(panel - frame.panels.begin())}, {"grids", grids}};
        if (m_boardBefore)
            board["motion"] = motionOf(*panel, *m_boardBefore, *shown);
        if (frame.page->isNextMove({1, 1}).has_value())
            board["answers"] = answersOn(*panel, *frame.page);
        else if (now.event.kind == EventKind::Solution && now.search.problem.isPlain() &&
                 ++m_solutions <= mostTurnedSolutions)
            board["images"] = turnsOf(*panel, onBoard(now).board());
        json["board"] = board;
        m_boardBefore = now;
    }
    QJsonArray choices;
    for (const auto& [name, right] : frame.page != nullptr ? frame.page->choices() : Page::Choices()) {
        choices.append(QJsonObject{
            {"name", name},
            {"right", right},
            {"why", right ? QString()
                          : tr("%1 Not %2. Look at the code, and try again.").arg(frame.sentence, name)}});
    }
    if (!choices.isEmpty())
        json["choices"] = choices;
    m_frames.append(json);
}

void WebFrames::endSlide()
{
    m_slides.append(std::exchange(m_frames, {}));
    m_boardBefore.reset();
}

QJsonObject WebFrames::toJson() const
{
    QJsonObject json = m_pictures.toJson();
    json["slides"] = m_slides;
    return json;
}

} // namespace queenscope
