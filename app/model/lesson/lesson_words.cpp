#include "app/model/lesson/lesson_words.h"

#include "app/model/local/local_words.h"
#include "app/model/wording/strategy_text.h"
#include "app/model/wording/words.h"

namespace queenscope {

QString LessonWords::queens(const Slide& slide)
{
    return tr("%Ln queen(s)", nullptr, slide.queens());
}

QString LessonWords::pageTitle(const Slide& slide)
{
    if (const auto* local = std::get_if<LocalView>(&slide.view))
        return LocalWords::title(local->method);
    return std::array{tr("Watch"), tr("Solutions"), tr("Compare"), tr("Practice")}.at(slide.view.index());
}

QString LessonWords::defaultTitle(const Slide& slide, const Snapshot& snapshot)
{
    if (const auto* view = std::get_if<PracticeView>(&slide.view);
        view != nullptr && view->activity == Activity::Program && view->program.bug)
        return view->program.hidesMistake ? tr("Find the bug") : titleOf(*view->program.bug);
    if (slide.page() != PageKind::Watch)
        return pageTitle(slide);
    if (snapshot.deadEnd)
        return tr("A dead end");
    if (snapshot.event.kind == EventKind::Solution)
        return tr("The %1 solution").arg(Words::ordinal(snapshot.seen.solutions));
    const QString square = numberingOf(slide.language).square(snapshot.event.square);
    return std::array{tr("The start"),
                      tr("Place on %1").arg(square),
                      tr("Reject %1").arg(square),
                      tr("A board fails"),
                      QString(),
                      tr("Backtrack from %1").arg(square),
                      tr("The end")}
        .at(static_cast<std::size_t>(snapshot.event.kind));
}

QString LessonWords::place(const Slide& slide)
{
    if (slide.textOnly)
        return tr("Text only");
    const QString where = !hasSteps(slide.page()) ? pageTitle(slide)
                          : slide.to > slide.step
                              ? tr("steps %1–%2").arg(grouped(slide.step), grouped(*slide.to))
                              : tr("step %1").arg(grouped(slide.step));
    return queens(slide) + " · " + where;
}

QString LessonWords::obstacle(const PreparedSlide& prepared, int index)
{
    if (!prepared.secondsAway)
        return {};
    const Slide& slide = prepared.slide;
    const QString number = QString::number(index + 1);
    const QString step = grouped(slide.steps().last);
    const QString wait = roughDuration(*prepared.secondsAway);
    return slide.title.isEmpty()
               ? tr("Slide %1 is out of reach: going to step %2 would take about %3.").arg(number, step, wait)
               : tr("Slide %1, “%4”, is out of reach: going to step %2 would take about %3.")
                     .arg(number, step, wait, slide.title.left(60).simplified());
}

QString LessonWords::setting(const Slide& slide)
{
    const Search& search = slide.search;
    const QString strategy = textOf(search.strategy).title;
    return queens(slide) + " · " +
           (slide.page() != PageKind::Watch    ? pageTitle(slide)
            : search.order == Order::Ascending ? strategy
                                               : tr("%1, descending").arg(strategy));
}

} // namespace queenscope
