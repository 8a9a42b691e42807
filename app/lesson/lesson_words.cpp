#include "app/lesson/lesson_words.h"

#include "app/page/page_type.h"

namespace queenscope {

QString LessonWords::queens(const Slide& slide)
{
    return tr("%Ln queen(s)", nullptr, slide.page().queensOf(slide));
}

QString LessonWords::place(const Slide& slide)
{
    if (slide.textOnly)
        return tr("Text only");
    const QString where = !slide.page().hasSteps() ? slide.page().subjectOf(slide)
                          : slide.to > slide.step
                              ? tr("steps %1–%2").arg(grouped(slide.step), grouped(*slide.to))
                              : tr("step %1").arg(grouped(slide.step));
    return slide.page().isOfQueens ? queens(slide) + " · " + where : Words::capitalised(where);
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
    return (slide.page().isOfQueens ? queens(slide) + " · " : QString()) + slide.page().subjectOf(slide);
}

} // namespace queenscope
