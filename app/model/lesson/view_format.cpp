
#include "app/model/lesson/lesson_format.h"
#include "app/model/storage/json_fields.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"
#include "core/teach/advice.h"

#include <QHash>
#include <QJsonDocument>

namespace queenscope {
namespace {

/// What a key may hold; nothing if the page has no such key.
std::optional<QString> allowedIn(PageKind page, const QString& key, const QJsonObject& defaults, int size)
{
    // These are written only when they have a value.
    const QStringList optional = page == PageKind::Watch
                                     ? QStringList{"timeline_window", "tree_zoom", "tree_centre"}
                                 : page == PageKind::Solutions ? QStringList{"symmetry", "board"}
                                 : page == PageKind::Compare   ? QStringList{"alone", "race_steps"}
                                                               : QStringList();
    if (!defaults.contains(key) && !optional.contains(key))
        return std::nullopt;
    if (defaults[key].isBool())
        return Words::tr("true or false");
    if (key.endsWith("_share"))
        return Words::tr("a fraction between 0 and 1");
    if (key == "speed" && page == PageKind::Watch)
        return Words::tr(
            "0.5, 1, 2, 4, 8, 15, 30, 60, 200, a power of ten from 1000 to 1000000, or \"fastest\"");
    const QHash<QString, QString> allowed{
        {"speed", Words::tr("0.5, 1, 2, 4, 8, 15, 30, 60, 200, or a power of ten from 1000 to 1000000")},
        {"tree_style", Words::tr("one of %1").arg(choiceNames(allTreeStyles).join(", "))},
        {"preview", Words::tr("one of %1").arg(choiceNames(allTransforms).join(", "))},
        {"timeline_window", Words::tr("a step and a later one, as in [10, 50]")},
        {"opened_nodes", Words::tr("a list of paths, as in [[[1, 2], [2, 4]]]")},
        {"tree_zoom", Words::tr("a number above 0, up to 3")},
        {"tree_centre", Words::tr("two fractions from 0 to 1, as in [0.5, 0.25]")},
        {"alone", Words::tr("a chart of the section: one of %1").arg(choiceNames(loneCharts).join(", "))},
        {"moves_made", Words::tr("from 0 to 10")},
        {"symmetry", Words::tr("one of %1").arg(choiceNames(allSymmetryClasses).join(", "))},
        {"board", Words::tr("a solution of the slide's size, which is %1, as a list of columns").arg(size)},
        {"columns", Words::tr("from 2 to 10")},
        {"peeled", Words::tr("a number of rings that the board has")},
        {"first_row", Words::tr("a whole number from 0")},
        {"section", Words::tr("one of %1").arg(choiceNames(allSections).join(", "))},
        {"unit", Words::tr("one of %1").arg(choiceNames(allUnits).join(", "))},
        {"strategies", Words::tr("a list of two to four of %1").arg(choiceNames(allStrategies).join(", "))},
        {"probed", Words::tr("one of %1").arg(choiceNames(allStrategies).join(", "))},
        {"methods", Words::tr("a list of some of %1").arg(choiceNames(allMethods).join(", "))},
        {"lanes_of", Words::tr("one of %1").arg(choiceNames(allMethods).join(", "))},
        {"activity", Words::tr("one of %1").arg(choiceNames(allActivities).join(", "))},
        {"bug", Words::tr("one of %1").arg(choiceNames(allFamousBugs).join(", "))},
        {"bug_step", Words::tr("a step of the recording of the slide's bug")},
        {"panel", Words::tr("one of %1").arg(choiceNames(allProgramPanels).join(", "))},
        {"help", Words::tr("one of %1").arg(choiceNames(allHelpRequests).join(", "))},
        {"output", Words::tr("a text of up to 50,000 characters")},
        {"output_size", Words::tr("from 1 to 64")},
        {"expect", Words::tr("one of %1").arg(choiceNames(allExpectations).join(", "))},
        {"notation", Words::tr("one of %1").arg(choiceNames(allStatedNotations).join(", "))},
        {"chosen", Words::tr("a whole number from 0")},
        {"race_steps", Words::tr("a list with a step for each of the strategies")},
        {"queens", Words::tr("a list of up to N different free squares, as in [[1, 2], [2, 4]]")},
        {"method", Words::tr("one of %1").arg(choiceNames(allLocalMethods).join(", "))},
        {"seed", Words::tr("a whole number from 0 to 999999999")},
        {"sideways", Words::tr("a whole number from 0 to 10000")},
        {"start",
         Words::tr(
             "a column for each row, with every given queen and none on a blocked square, up to size 64")},
        {"zoom", Words::tr("from 1 to a twelfth of the size")},
        {"centre", Words::tr("two fractions that keep the zoomed picture on the board, as in [0.5, 0.5]")},
        {"exercise", Words::tr("an exercise code, as in %1").arg(QString::fromUtf8(Exercise().code()))},
    };
    return allowed.value(key);
}

/// Equal for values that differ only in the order of a list, or in whether a count is quoted.
QString essenceOf(const QJsonValue& value)
{
    if (const auto count = countFromJson(value))
        return QString::number(*count);
    if (!value.isArray())
        return QString::number(value.type()) + value.toVariant().toString();
    QStringList items;
    for (const QJsonValue item : value.toArray())
        items << essenceOf(item);
    items.sort();
    return '[' + items.join(',') + ']';
}

/// Leaves out what does not fit the problem.
PageView lenientView(PageKind page, const QJsonObject& json, const Problem& problem, int size)
{
    if (page == PageKind::Watch)
        return watchViewFromJson(json);
    if (page == PageKind::Compare)
        return compareViewFromJson(json);
    if (page == PageKind::Solutions) {
        SolutionsView view = solutionsViewFromJson(json);
        if (view.board && view.board->size() != problem.size())
            view.board.reset();
        view.peeled = std::min(view.peeled, ringCount(problem.size()));
        return view;
    }
    if (page == PageKind::Local) {
        LocalView view = localViewFromJson(json);
        view.largeSize = size > maxSize ? std::optional(size) : std::nullopt;
        view.fitTo(problem);
        return view;
    }
    PracticeView view = practiceViewFromJson(json);
    view.queens = fittingQueens(problem, view.queens);
    return view;
}

} // namespace

QJsonObject viewToJson(const PageView& view)
{
    return std::visit([](const auto& each) { return toJson(each); }, view);
}

QString shownValue(const QJsonValue& value)
{
    const QString text =
        QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
    return text.size() > 40 ? text.left(40) + "…" : text;
}

PageView viewFromJson(PageKind page, const QJsonObject& json, const Problem& problem, int size)
{
    // Whatever the lenient reader has changed or dropped was wrong.
    PageView view = lenientView(page, json, problem, size);
    const QJsonObject understood = viewToJson(view);
    for (const QString& key : json.keys()) {
        const auto allowed = allowedIn(page, key, understood, size);
        if (!allowed)
            throw Refusal(
                Words::tr("the view of the %1 page has no key %2").arg(nameOf(page), shownValue(key)));
        if (essenceOf(json[key]) != essenceOf(understood[key]))
            throw Refusal(Words::tr("the view's %1 must be %2, not %3")
                              .arg(shownValue(key), *allowed, shownValue(json[key])));
    }
    return view;
}

} // namespace queenscope
