#include "app/pages/watch/watch_cards.h"

#include "app/base/code/variables.h"
#include "app/base/wording/spoken_words.h"
#include "app/paint/board/facts_scene.h"
#include "app/paint/board/family_scene.h"

namespace queenscope {

BoardOptions boardOptionsOf(const WatchView& view)
{
    return {view.rays, view.numbers, view.shading && !view.hidesSpoilers(), !view.hidesSpoilers(),
            view.showFacts};
}

TreeLayout::Kind layoutKindOf(TreeStyle style)
{
    using Kind = TreeLayout::Kind;
    return pick(style, Kind::Levels, Kind::Whole, Kind::Boards);
}

void paintBoardCard(const Painter& draw, const QRectF& box, const WatchModel& model)
{
    const Theme& theme = draw.theme();
    const WatchView& view = model.view();
    const Snapshot snapshot = model.shown();
    const Grid grid = boardGrid(box, snapshot);
    const QPointF badge(box.center().x(), box.bottom() - 12);
    BoardOptions options = boardOptionsOf(view);
    options.pointed = model.pointed();
    draw.card(box, {});
    paintBoard(draw, grid, snapshot, options);
    if (model.isEditing()) {
        draw.rounded(inset(box, 1.5), space::radius, Qt::transparent, QPen(theme.accent, 3, Qt::DashLine));
        draw.badge(badge, Painter::tr("Editing the problem"), theme.accent);
    } else if (view.preview != Transform::Identity) {
        paintPivot(draw, grid, view.preview);
        draw.badge(badge, Painter::tr("Preview: %1").arg(Words::moved(view.preview)), theme.success);
    }
}

void paintWatchFactsCard(const Painter& draw, const QRectF& box, const WatchModel& model)
{
    paintFactsCard(draw, box, model.snapshot(), model.pointed());
}

std::optional<Square> squareOfCall(const WatchModel& model, int call)
{
    // The chain of continuations begins with one that is no call.
    call -= model.showsContinuations() ? 1 : 0;
    const std::vector<Call>& calls = model.snapshot().calls;
    return call >= 0 && call < std::ssize(calls) ? calls[call].at : std::nullopt;
}

Listing listingOf(const WatchModel& model)
{
    const CodeLines code = model.code();
    const Snapshot& now = model.snapshot();
    const auto linesAt = [&code](Role role) {
        // Some code reports and returns in one line.
        if (role == Role::Leave && !contains(code, role, &CodeLine::role))
            role = Role::Report;
        QList<int> lines;
        for (int line = 0; line < std::ssize(code) && role != Role::Other; ++line) {
            if (code[line].role == role)
                lines << line;
        }
        return lines;
    };
    const Phases phases = Narrator::phases(now);
    Listing listing{.lines = {},
                    .present = linesAt(phases.second),
                    .passed = linesAt(model.view().pace.lineByLine ? Role::Other : phases.first),
                    .outcome = model.program() ? outcomeOf(*model.program(), now) : QString(),
                    .isOutcomeGood = now.event.kind != EventKind::Reject,
                    // The helper comes last, unless the language needs it first.
                    .opensAtEnd = model.view().showHelper && code.front().role == Role::Entry};
    if (listing.present.isEmpty())
        std::swap(listing.present, listing.passed);
    listing.breakpoints.emplace();
    for (const CodeLine& line : code) {
        if (model.breakpoints().has(line.role))
            *listing.breakpoints << static_cast<int>(listing.lines.size());
        listing.lines << line.text;
    }
    return listing;
}

QString substitution(const WatchModel& model)
{
    const auto& program = model.program();
    const Search& search = model.snapshot().search;
    if (model.language() == CodeLanguage::Pseudo || model.view().pseudoCode ||
        (program && program->language() == model.language()))
        return {};
    if (!search.problem.isPlain() || search.order != Order::Ascending)
        return Painter::tr("Pseudo-code: %1 needs a plain board, in ascending order.")
            .arg(titleOf(model.language()));
    return Painter::tr("%1: there is no %2 for this one.")
        .arg(titleOf(program ? program->language() : CodeLanguage::Pseudo), titleOf(model.language()));
}

void paintCallsCard(const Painter& draw, const QRectF& box, const WatchModel& model)
{
    const QString title =
        model.showsContinuations() ? Painter::tr("Chain of continuations") : Painter::tr("Call stack");
    draw.card(box, title);
    const std::vector<CallText> calls = model.calls();
    std::optional<int> lit;
    for (int call = 0; call < std::ssize(calls) && model.pointed(); ++call)
        lit = squareOfCall(model, call) == model.pointed() ? call : lit;
    paintCalls(draw, cardBody(box), calls, lit);
    if (model.program()) {
        const qreal left =
            (Painter::width(title.toUpper(), type::heading) + 2 * space::padding) / draw.magnification();
        const QRectF room(left, 4, box.width() - left - space::padding, space::titleHeight - 10);
        const QString queens = queensOf(model.snapshot());
        draw.fitted(room, Qt::AlignRight, queens, type::code.sized(12), draw.theme().ink, 9);
    }
    if (model.snapshot().event.kind == EventKind::Done)
        draw.paragraph(cardBody(box), Qt::AlignCenter, Painter::tr("Every call has returned."), type::body,
                       draw.theme().muted);
}

QSizeF callsRoom(const WatchModel& model)
{
    const bool wide = model.program() && !rulesOf(model.snapshot().search.strategy).testsEverySquare;
    return {wide              ? 660.0
            : model.program() ? 380.0
                              : 280.0,
            61.0 + 17 * std::min(model.snapshot().size() + (model.showsContinuations() ? 1 : 0), 12)};
}

void paintFamilyCard(const Painter& draw, const QRectF& box, const WatchModel& model)
{
    draw.card(box, box.width() * draw.magnification() < 420 ? Painter::tr("Its family")
                                                            : Painter::tr("Rotations and reflections"));
    FamilyScene{onBoard(model.snapshot()).board(), model.view().preview, {}}.paint(draw, cardBody(box));
}

void paintTreeCard(const Painter& draw, const QRectF& box, const WatchModel& model, const TreeModel& tree,
                   const TreeLayout& layout, TreeCamera camera)
{
    draw.card(box, Painter::tr("Search tree"));
    paintTree(draw, treeBoxOn(box), tree.tree(), layout, model.snapshot().search.problem, camera);
    const QRectF footer(space::padding, box.bottom() - 18, box.width() - 2 * space::padding, 15);
    if (tree.style() != model.view().treeStyle)
        draw.text(footer, Qt::AlignRight,
                  Painter::tr("Too large by now to show whole, so this is the present path."), type::caption,
                  draw.theme().danger);
    else if (tree.style() != TreeStyle::Boards)
        paintTreeLegend(draw, footer, model.snapshot().search.strategy);
}

std::vector<Counter> countersOf(const WatchModel& model)
{
    const Snapshot& snapshot = model.snapshot();
    const SearchSize size = model.size();
    const QString of = Painter::tr(" of %1");
    const QString steps = size.steps            ? of.arg(grouped(*size.steps))
                          : size.roughSteps > 0 ? of.arg("≈ " + roughly(size.roughSteps))
                                                : QString();
    return {{grouped(snapshot.step), steps, Painter::tr("step")},
            {grouped(snapshot.seen.tested()), {}, Painter::tr("squares tested")},
            {grouped(snapshot.seen.places), {}, Painter::tr("placements so far")},
            {grouped(snapshot.backtracks), {}, Painter::tr("backtracks")},
            {grouped(snapshot.seen.solutions), size.solutions ? of.arg(grouped(*size.solutions)) : QString(),
             rulesOf(snapshot.search.strategy).findsFamilies ? Painter::tr("families")
                                                             : Painter::tr("solutions")}};
}

QString progressOf(const WatchModel& model)
{
    const Snapshot& snapshot = model.snapshot();
    const SearchSize size = model.size();
    const auto counted = rulesOf(snapshot.search.strategy).findsFamilies ? Words::families : Words::solutions;
    return (size.steps ? Painter::tr("step %1 of %2").arg(grouped(snapshot.step), grouped(*size.steps))
                       : Painter::tr("step %1").arg(grouped(snapshot.step))) +
           "   ·   " +
           (size.solutions
                ? Painter::tr("%1 of %2").arg(grouped(snapshot.seen.solutions), counted(*size.solutions))
                : counted(snapshot.seen.solutions));
}

} // namespace queenscope
