
#include "app/model/lesson/lesson_format.h"
#include "app/model/storage/json_fields.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"
#include "core/teach/advice.h"

#include <QJsonDocument>

namespace queenscope {
namespace {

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
        return viewIn<WatchView>(json);
    if (page == PageKind::Compare)
        return viewIn<CompareView>(json);
    if (page == PageKind::Solutions) {
        SolutionsView view = viewIn<SolutionsView>(json);
        if (view.board && view.board->size() != problem.size())
            view.board.reset();
        view.peeled = std::min(view.peeled, ringCount(problem.size()));
        return view;
    }
    if (page == PageKind::Local) {
        LocalView view = viewIn<LocalView>(json);
        view.largeSize = size > maxSize ? std::optional(size) : std::nullopt;
        view.fitTo(problem);
        return view;
    }
    PracticeView view = viewIn<PracticeView>(json);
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
    const Fields fields = std::visit([](auto& each) { return fieldsOf(each); }, view);
    for (const QString& key : json.keys()) {
        const auto field = std::ranges::find_if(fields, [&](const Field& each) { return each.key == key; });
        if (field == fields.end())
            throw Refusal(
                Words::tr("the view of the %1 page has no key %2").arg(nameOf(page), shownValue(key)));
        if (essenceOf(json[key]) != essenceOf(field->write()))
            throw Refusal(Words::tr("the view's %1 must be %2, not %3")
                              .arg(shownValue(key),
                                   QString(field->allowed).replace("%1", QString::number(size)),
                                   shownValue(json[key])));
    }
    return view;
}

} // namespace queenscope
