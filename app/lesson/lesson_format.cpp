#include "app/lesson/lesson_format.h"

#include "app/pages/list.h"
#include "core/notation/write.h"

#include <QJsonDocument>
#include <QJsonParseError>
#include <QRegularExpression>
#include <QSet>

namespace queenscope {
namespace {

constexpr int lessonVersion = 3;

[[noreturn]] void refuseValue(const QString& key, const QString& allowed, const QJsonValue& value)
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
Codec<QString> textCodec()
{
    return {Words::tr("text in quotes"), [](const QString& text) { return text; },
            [](const QJsonValue& json) -> std::optional<QString> {
                const QJsonArray lines = json.isArray() ? json.toArray() : QJsonArray{json};
                if (!std::all_of(lines.begin(), lines.end(),
                                 [](const QJsonValue& line) { return line.isString(); }))
                    return std::nullopt;
                return mapped<QStringList>(lines, [](const QJsonValue& line) { return line.toString(); })
                    .join('\n');
            }};
}

/// All but its page, its problem and its view, which depend on each other.
Fields ownFieldsOf(Slide& slide)
{
    using namespace codec;
    const auto step =
        count()
            .where([](Count value) { return value <= Cursor::lastStep; })
            .describedAs(Words::tr("a whole number from 0 and below 2⁶⁴ − 1, in quotes if it is very large"));
    return {
        {"title", slide.title, textCodec()},
        {"note", slide.note, textCodec()},
        {"answer", slide.answer, textCodec()},
        {"speaker_note", slide.speakerNote, textCodec()},
        {"text_only", slide.textOnly},
        {"markdown", slide.isMarkdown},
        {"moment", slide.moment,
         whole(-maxSize * maxSize, maxSize + 1).describedAs(Words::tr("a whole number from -4096 to 65"))},
        {"strategy", slide.search.strategy, oneOf(allStrategies)},
        {"order", slide.search.order, oneOf(allOrders)},
        {"by", slide.search.by, oneOf(allAxes)},
        {"language", slide.language, oneOf(allCodeLanguages)},
        {"step", slide.step, step},
        {"to", slide.to, step.optional()}};
}

void readStrictly(const QJsonObject& json, const Fields& fields)
{
    for (const Field& field : fields) {
        if (json.contains(field.key) && !field.read(json[field.key]))
            refuseValue(field.key, field.allowed, json[field.key]);
    }
}

QJsonObject objectIn(const QJsonObject& object, const char* key)
{
    if (object.contains(key) && !object[key].isObject())
        refuseValue(key, Words::tr("an object in braces"), object[key]);
    return object[key].toObject();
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

/// Files of version 2 may have the step of a famous bug in the view, and have that key on every slide of
/// Practice.
QJsonObject withoutBugStep(QJsonObject json)
{
    if (QJsonObject view = json.value("view").toObject();
        json.value("page") == "practice" && view.contains("bug_step")) {
        if (const QJsonValue step = view.take("bug_step"); view.value("activity") == "program")
            json["step"] = step;
        json["view"] = view;
    }
    return json;
}

Slide slideFromJson(const QJsonObject& stored)
{
    const QJsonObject json = withoutBugStep(stored);
    requireKnownKeys(json,
                     {"title", "note", "page", "size", "given", "blocked", "strategy", "order", "by", "step",
                      "to", "moment", "language", "answer", "speaker_note", "text_only", "markdown", "view"});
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
    slide.search.problem = problem;
    readStrictly(json, ownFieldsOf(slide));
    if (slide.to && *slide.to < slide.step)
        refuseValue("to", Words::tr("a step after %1").arg(slide.step), json["to"]);
    if (slide.to && !slide.page().hasSteps())
        throw Refusal(Words::tr("only a slide of a search or a program can have a \"to\""));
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

QJsonObject slideToJson(Slide slide)
{
    QJsonObject json = toJson(ownFieldsOf(slide));
    json["page"] = slide.page().name;
    json["size"] = slide.page().queensOf(slide);
    json["view"] = viewToJson(slide);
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
        throw Refusal(Words::tr(R"(it has no "version"; a lesson begins { "version": 3, "stops": [ …)"));
    if (json["version"].toDouble() > lessonVersion)
        throw Refusal(
            Words::tr("its version is %1, which needs a newer Queenscope; this one reads up to version 3")
                .arg(shownValue(json["version"])));
    if (const int version = json["version"].toInt(); version < 1)
        refuseValue("version", Words::tr("1, 2 or 3"), json["version"]);
    requireKnownKeys(json, {"version", "title", "next", "defaults", "stops"});
    if (!json["stops"].isArray())
        refuseValue("stops", Words::tr("a list"), json["stops"]);
    const QJsonArray slides = json["stops"].toArray();
    if (static_cast<std::size_t>(slides.size()) > Lesson::mostSlides)
        throw Refusal(Words::tr("it has %1 slides, and the limit is 1000").arg(slides.size()));
    QJsonObject defaults = objectIn(json, "defaults");
    // They are read again for every slide.
    if (constexpr qsizetype longest = 20'000;
        QJsonDocument(defaults).toJson(QJsonDocument::Compact).size() > longest)
        throw Refusal(Words::tr("its defaults take more than 20,000 bytes, which is the limit"));
    if (json["version"] != 3 && !defaults.contains("markdown"))
        defaults["markdown"] = false;
    explaining("defaults: ", [&] { return slideFromJson(defaults); });

    Lesson lesson;
    readStrictly(json, {{"title", lesson.title, textCodec()}, {"next", lesson.next, textCodec()}});
    requireNextLesson(lesson.next);
    for (const QJsonValue slide : slides) {
        lesson.slides.push_back(
            explaining(Words::tr("slide %1").arg(lesson.slides.size() + 1).toStdString() + ": ", [&] {
                if (!slide.isObject())
                    throw Refusal(Words::tr("it must be an object in braces, not %1").arg(shownValue(slide)));
                return slideFromJson(withDefaults(slide.toObject(), defaults));
            }));
    }
    return lesson;
}

Lesson translatedBuiltIn(Lesson lesson)
{
    // resources/translations/update gathers these texts.
    const auto translate = [](QString& text) {
        text = QCoreApplication::translate("BuiltInLesson", text.toUtf8().constData());
    };
    translate(lesson.title);
    for (Slide& slide : lesson.slides) {
        for (QString* text : {&slide.title, &slide.note, &slide.answer})
            translate(*text);
    }
    return lesson;
}

Lesson withCodeIn(CodeLanguage language, Lesson lesson)
{
    for (Slide& slide : lesson.slides) {
        if (slide.language != CodeLanguage::Pseudo && language != CodeLanguage::Pseudo) {
            slide.language = language;
        } else if (slide.language != CodeLanguage::Pseudo && slide.isOn(WatchPage::pageType)) {
            auto view = slide.view.as<WatchView>();
            // Only real code can stop at the first solution.
            view.pseudoCode = !view.pace.firstOnly;
            slide.view = {slide.page(), view};
        }
    }
    return lesson;
}

} // namespace queenscope
