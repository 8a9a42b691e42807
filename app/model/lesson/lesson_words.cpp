#include "app/model/lesson/lesson_words.h"

#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"

namespace queenscope {

QString LessonWords::queens(const Problem& problem)
{
    return tr("%n queen(s)", nullptr, problem.size());
}

QString LessonWords::pageTitle(PageKind page)
{
    return std::array{tr("Watch"), tr("Solutions"), tr("Compare"), tr("Practice")}.at(
        static_cast<std::size_t>(page));
}

QString LessonWords::defaultTitle(const Stop& stop, const Snapshot& snapshot)
{
    if (stop.page() != PageKind::Watch)
        return pageTitle(stop.page());
    if (snapshot.deadEnd)
        return tr("A dead end");
    if (snapshot.event.kind == EventKind::Solution)
        return tr("The %1 solution").arg(Words::ordinal(snapshot.seen.solutions));
    const QString square = Words::square(snapshot.event.square);
    return std::array{tr("The start"),
                      tr("Place on %1").arg(square),
                      tr("Reject %1").arg(square),
                      tr("A board fails"),
                      QString(),
                      tr("Backtrack from %1").arg(square),
                      tr("The end")}
        .at(static_cast<std::size_t>(snapshot.event.kind));
}

QString LessonWords::place(const Stop& stop)
{
    const QString where = stop.page() != PageKind::Watch ? pageTitle(stop.page())
                          : stop.to ? tr("steps %1–%2").arg(grouped(stop.step), grouped(*stop.to))
                                    : tr("step %1").arg(grouped(stop.step));
    return queens(stop.search.problem) + " · " + where;
}

QString LessonWords::setting(const Search& search, PageKind page)
{
    const QString strategy = textOf(search.strategy).title;
    return queens(search.problem) + " · " +
           (page != PageKind::Watch            ? pageTitle(page)
            : search.order == Order::Ascending ? strategy
                                               : tr("%1, descending").arg(strategy));
}

} // namespace queenscope
