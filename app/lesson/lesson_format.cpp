#include "app/lesson/lesson_format.h"

#include "app/base/storage/json_fields.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "app/pages/list.h"
#include "core/notation/write.h"

#include <QJsonDocument>
#include <QJsonParseError>
#include <QRegularExpression>
#include <QSet>

namespace queenscope {
namespace {

constexpr int lessonVersion = 2;

[[noreturn]] void refuseValue(const char* key, const QString& allowed, const QJsonValue& value)
{
    throw Refusal(Words::tr("\"%1\" must be %2, not %3").arg(key, allowed, shownValue(value)));
}

void requireKnownKeys(const QJsonObject& object, const QStringList& known)
{
    for (const QString& key : object.keys()) {
        if (!known.contains(key))
            throw Refusal(
                (known.contains("view")
                     ? Words::tr("there is no key %1; the keys are %2, which holds the panels and switches")
                     : Words::tr("there is no key %1; the keys are %2"))
                    .arg(shownValue(key), known.join(", ")));
    }
}

/// A string, or a list of lines.
QString textAt(const QJsonObject& object, const char* key)
{
    const QJsonValue value = object[key];
    QStringList lines;
    for (const QJsonValue line :
         value.isArray() || value.isUndefined() ? value.toArray() : QJsonArray{value}) {
        if (!line.isString())
            refuseValue(key, Words::tr("text in quotes"), value);
        lines << line.toString();
    }
    return lines.join('\n');
}

QJsonObject objectIn(const QJsonObject& object, const char* key)
{
    if (object.contains(key) && !object[key].isObject())
        refuseValue(key, Words::tr("an object in braces"), object[key]);
    return object[key].toObject();
}

template <typename Choices>
auto choiceAt(const QJsonObject& object, const char* key, const Choices& choices,
              typename Choices::value_type usual)
{
    if (object.contains(key) && !choiceNames(choices).contains(object[key].toString()))
        refuseValue(key, Words::tr("one of %1").arg(choiceNames(choices).join(", ")), object[key]);
    readChoice(object[key].toString(), choices, usual);
    return usual;
}

std::optional<Count> stepAt(const QJsonObject& object, const char* key)
{
    const auto step = countFromJson(object[key]);
    if (object.contains(key) && (!step || *step > Cursor::lastStep))
        refuseValue(key, Words::tr("a whole number from 0 and below 2⁶⁴ − 1, in quotes if it is very large"),
                    object[key]);
    return step;
}

std::vector<std::string> squaresAt(const QJsonObject& object, const char* key)
{
    const QString allowed = Words::tr(R"(a list of squares, as in [[3, 5], "d5"])");
    if (object.contains(key) && !object[key].isArray())
        refuseValue(key, allowed, object[key]);
    std::vector<std::string> squares;
    for (const QJsonValue square : object[key].toArray()) {
        if (!square.isString() && square.toArray().size() != 2)
            refuseValue(key, allowed, object[key]);
        squares.push_back((square.isString() ? square.toString().left(20)
                                             : shownValue(square[0]) + ',' + shownValue(square[1]))
                              .toStdString());
    }
    return squares;
}

bool switchAt(const QJsonObject& object, const char* key, bool usual)
{
    if (object.contains(key) && !object[key].isBool())
        refuseValue(key, Words::tr("true or false"), object[key]);
    return object[key].toBool(usual);
}

const PageType& pageAt(const QJsonObject& json)
{
    QStringList names;
    for (const PageType* type : AllPages::types) {
        if (!json.contains("page") || json["page"] == type->name)
            return *type;
        names << type->name;
    }
    names.removeDuplicates();
    refuseValue("page", Words::tr("one of %1").arg(names.join(", ")), json["page"]);
}

Slide slideFromJson(const QJsonObject& json)
{
    requireKnownKeys(json, {"title", "note", "page", "size", "given", "blocked", "strategy", "order", "step",
                            "to", "moment", "language", "answer", "speaker_note", "text_only", "view"});
    const PageType& page = pageAt(json);
    const int size = json.contains("size") ? json["size"].toInt() : Problem().size();
    if (size < 1 || size > page.mostQueens)
        refuseValue("size", Words::tr("a whole number from 1 to %1").arg(page.mostQueens), json["size"]);
    const bool isLarge = size > maxSize;
    if (isLarge &&
        (json.contains("given") || json.contains("blocked") || json["view"]["method"] != "min-conflicts"))
        throw Refusal(Words::tr(
            R"(a size above 64 needs the view's "method" to be "min-conflicts", and has no given or blocked squares)"));
    const Problem problem = readProblem(isLarge ? Problem() : Problem(size), squaresAt(json, "given"),
                                        squaresAt(json, "blocked"));
    Slide slide = slideWithView(page.name, objectIn(json, "view"), problem, size);
    slide.title = textAt(json, "title");
    slide.note = textAt(json, "note");
    slide.answer = textAt(json, "answer");
    slide.speakerNote = textAt(json, "speaker_note");
    slide.textOnly = switchAt(json, "text_only", false);
    slide.moment = json["moment"].toInt();
    if (json.contains("moment") &&
        (json["moment"] != slide.moment || slide.moment < -maxSize * maxSize || slide.moment > maxSize + 1))
        refuseValue("moment", Words::tr("a whole number from -4096 to 65"), json["moment"]);
    slide.search = {problem, choiceAt(json, "strategy", allStrategies, Strategy::Backtracking),
                    choiceAt(json, "order", allOrders, Order::Ascending)};
    slide.language = choiceAt(json, "language", allCodeLanguages, CodeLanguage::Pseudo);
    slide.step = stepAt(json, "step").value_or(0);
    slide.to = stepAt(json, "to");
    if (slide.to && *slide.to < slide.step)
        refuseValue("to", Words::tr("a step after %1").arg(slide.step), json["to"]);
    if (slide.to && !page.hasSteps())
        throw Refusal(Words::tr("only a slide on the watch or local page can have a \"to\""));
    return slide;
}

/// The default view is for slides on the default page.
QJsonObject withDefaults(QJsonObject slide, const QJsonObject& defaults)
{
    const auto fill = [](QJsonObject& own, const QJsonObject& usual) {
        for (const QString& key : usual.keys()) {
            if (!own.contains(key))
                own[key] = usual[key];
        }
    };
    QJsonObject view = objectIn(slide, "view");
    fill(slide, defaults);
    if (slide.value("page").toString("watch") == defaults["page"].toString("watch"))
        fill(view, objectIn(defaults, "view"));
    slide["view"] = view;
    return slide;
}

/// Puts the place in front of any error.
template <typename Read>
auto readAt(const QString& place, Read read)
{
    try {
        return read();
    } catch (const InputError& error) {
        throw Refusal(place.toStdString() + ": " + causeOf(error));
    }
}

/// Qt keeps only the last of two equal keys, so a forgotten `},{` would silently lose a slide. The JSON must
/// be valid.
void refuseRepeatedKeys(const QString& json)
{
    std::vector<QSet<QStringView>> objects;
    QStringView lastString;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            const qsizetype start = at;
            while (json[++at] != '"')
                at += json[at] == '\\' ? 1 : 0;
            lastString = QStringView(json).sliced(start, at + 1 - start);
        } else if (json[at] == '{') {
            objects.emplace_back();
        } else if (json[at] == '}') {
            objects.pop_back();
        } else if (json[at] == ':') {
            if (objects.back().contains(lastString))
                throw Refusal(
                    Words::tr("line %1 gives %2 a second time; is a },{ missing between two slides?")
                        .arg(json.left(at).count('\n') + 1)
                        .arg(lastString.left(40)));
            objects.back().insert(lastString);
        }
    }
}

QJsonObject parsed(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    if (bytes.trimmed().isEmpty())
        throw Refusal(Words::tr("it is empty"));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        // Qt reports the place after any spaces that follow the fault.
        const QByteArray before = bytes.left(error.offset);
        const qsizetype end = before.size() - (std::find_if(before.rbegin(), before.rend(),
                                                            [](char c) { return c > ' ' || c < 0; }) -
                                               before.rbegin());
        throw Refusal(Words::tr("near line %1, it is not valid JSON (%2); look for a missing or extra "
                                "comma or bracket, or a curly quote")
                          .arg(before.left(end).count('\n') + 1)
                          .arg(error.errorString()));
    }
    refuseRepeatedKeys(text);
    return document.object();
}

QJsonArray squaresToJson(const std::vector<Square>& squares)
{
    QJsonArray array;
    for (const Square square : squares)
        array.append(QString::fromUtf8(toText(square)));
    return array;
}

QJsonObject slideToJson(const Slide& slide)
{
    QJsonObject json{{"title", slide.title},
                     {"note", slide.note},
                     {"page", slide.page().name},
                     {"size", slide.page().queensOf(slide)},
                     {"strategy", nameOf(slide.search.strategy)},
                     {"order", nameOf(slide.search.order)},
                     {"step", countToJson(slide.step)},
                     {"view", viewToJson(slide)},
                     {"language", nameOf(slide.language)},
                     {"answer", slide.answer},
                     {"speaker_note", slide.speakerNote},
                     {"text_only", slide.textOnly},
                     {"moment", slide.moment}};
    if (slide.to)
        json["to"] = countToJson(*slide.to);
    if (const Problem& problem = slide.search.problem; !problem.isPlain()) {
        json["given"] = squaresToJson(problem.givens());
        json["blocked"] = squaresToJson(problem.blocked());
    }
    return json;
}

} // namespace

QByteArray lessonToJson(const Lesson& lesson)
{
    QJsonArray slides;
    for (const Slide& slide : lesson.slides)
        slides.append(slideToJson(slide));
    return QJsonDocument({{"version", lessonVersion},
                          {"title", lesson.title},
                          {"next", lesson.next},
                          {"stops", slides}})
        .toJson();
}

void requireNextLesson(const QString& name)
{
    if (name.contains(QRegularExpression(R"([/\\:])")))
        refuseValue("next", Words::tr("the name of a file in the lesson's own folder"), name);
}

Lesson lessonFromJson(const QString& text)
{
    const QJsonObject json = parsed(text);
    if (!json.contains("version"))
        throw Refusal(Words::tr(R"(it has no "version"; a lesson begins { "version": 2, "stops": [ …)"));
    if (json["version"].toDouble() > lessonVersion)
        throw Refusal(
            Words::tr("its version is %1, which needs a newer Queenscope; this one reads up to version 2")
                .arg(shownValue(json["version"])));
    if (json["version"] != 1 && json["version"] != 2)
        refuseValue("version", Words::tr("1 or 2"), json["version"]);
    requireKnownKeys(json, {"version", "title", "next", "defaults", "stops"});
    if (!json["stops"].isArray())
        refuseValue("stops", Words::tr("a list"), json["stops"]);
    const QJsonArray slides = json["stops"].toArray();
    if (static_cast<std::size_t>(slides.size()) > Lesson::mostSlides)
        throw Refusal(Words::tr("it has %1 slides, and the limit is 1000").arg(slides.size()));
    const QJsonObject defaults = objectIn(json, "defaults");
    // They are read again for every slide.
    if (constexpr qsizetype longest = 20'000;
        QJsonDocument(defaults).toJson(QJsonDocument::Compact).size() > longest)
        throw Refusal(Words::tr("its defaults take more than 20,000 bytes, which is the limit"));
    readAt("defaults", [&] { return slideFromJson(defaults); });

    Lesson lesson{textAt(json, "title"), {}, textAt(json, "next")};
    requireNextLesson(lesson.next);
    for (const QJsonValue slide : slides) {
        lesson.slides.push_back(readAt(Words::tr("slide %1").arg(lesson.slides.size() + 1), [&] {
            if (!slide.isObject())
                throw Refusal(Words::tr("it must be an object in braces, not %1").arg(shownValue(slide)));
            return slideFromJson(withDefaults(slide.toObject(), defaults));
        }));
    }
    return lesson;
}

} // namespace queenscope
