
#include "app/base/wording/faults.h"
#include "app/lesson/lesson_format.h"
#include "app/pages/list.h"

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

[[noreturn]] void refuseField(const QString& key, const QString& allowed, const QJsonValue& value)
{
    throw Refusal(
        Words::tr("the view's %1 must be %2, not %3").arg(shownValue(key), allowed, shownValue(value)));
}

Fields storedInView(Slide& slide)
{
    Fields fields{{"rays", slide.rays}, {"numbers", slide.numbers}};
    std::ranges::copy(slide.view.fields(), std::back_inserter(fields));
    return fields;
}

} // namespace

QJsonObject viewToJson(Slide slide)
{
    QJsonObject json = toJson(storedInView(slide));
    if (slide.page().activity != nullptr)
        json["activity"] = slide.page().activity;
    return json;
}

QString shownValue(const QJsonValue& value)
{
    const QString text =
        QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
    return text.size() > 40 ? text.left(40) + "…" : text;
}

Slide slideWithView(const QString& page, QJsonObject json, const Problem& problem, int size)
{
    // A view may hold keys of its page's other activities, which must make sense too.
    std::deque<Slide> slides;
    QStringList activities;
    Fields fields;
    for (const PageType* type : AllPages::types) {
        if (type->name != page)
            continue;
        slides.push_back({.view = type->read(json, problem, size),
                          .rays = json.value("rays").toBool(true),
                          .numbers = json.value("numbers").toBool(true)});
        activities << type->activity;
        std::ranges::copy(storedInView(slides.back()), std::back_inserter(fields));
    }
    const QJsonValue activity =
        slides.size() > 1 && json.contains("activity") ? json.take("activity") : activities.first();
    if (!activities.contains(activity.toString()))
        refuseField("activity", Words::tr("one of %1").arg(activities.join(", ")), activity);
    // Whatever the lenient reader has changed or dropped was wrong.
    for (const QString& key : json.keys()) {
        const auto field = std::ranges::find_if(fields, [&](const Field& each) { return each.key == key; });
        if (field == fields.end())
            throw Refusal(Words::tr("the view of the %1 page has no key %2").arg(page, shownValue(key)));
        if (essenceOf(json[key]) != essenceOf(field->write()))
            refuseField(key, QString(field->allowed).replace("%1", QString::number(size)), json[key]);
    }
    return slides.at(activities.indexOf(activity.toString()));
}

} // namespace queenscope
