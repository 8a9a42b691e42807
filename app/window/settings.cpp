#include "app/window/settings.h"

#include <QJsonDocument>
#include <QSettings>

namespace queenscope {
namespace {

QJsonObject objectAt(const QSettings& store, const char* key)
{
    return QJsonDocument::fromJson(store.value(key).toString().toUtf8()).object();
}

template <typename View>
QString asText(View view)
{
    return QString::fromUtf8(QJsonDocument(toJson(fieldsOf(view))).toJson(QJsonDocument::Compact));
}

} // namespace

Settings loadSettings(const QSettings& store)
{
    Settings settings;
    readChoice(store.value("language").toString(), allCodeLanguages, settings.language);
    settings.offersLesson = store.value("offer_lesson", true).toBool();
    settings.windowLanguage = store.value("window_language").toString();
    if (const int size = store.value("size").toInt(); size >= 1 && size <= maxSize)
        settings.size = size;
    readChoice(store.value("strategy").toString(), allStrategies, settings.strategy);
    readChoice(store.value("order").toString(), allOrders, settings.order);
    readChoice(store.value("by").toString(), allAxes, settings.by);
    readChoice(store.value("theme").toString(), allThemeChoices, settings.theme);
    settings.animate = store.value("animate", true).toBool();
    settings.windowGeometry = store.value("geometry").toByteArray();
    if (const QJsonObject watch = objectAt(store, "watch"); !watch.isEmpty())
        settings.watch = viewIn<WatchView>(watch);
    settings.watch.forgetSearch();
    settings.solutions = viewIn<SolutionsView>(objectAt(store, "solutions"));
    settings.solutions.forgetProblem();
    settings.compare = viewIn<CompareView>(objectAt(store, "compare"));
    settings.recentLessons = store.value("recent").toStringList().mid(0, 20);
    if (const int size = store.value("text_size").toInt();
        size >= Settings::smallestText && size <= Settings::largestText)
        settings.textSize = size;
    return settings;
}

void saveSettings(const Settings& settings, QSettings& store)
{
    store.setValue("version", 1);
    store.setValue("size", settings.size);
    store.setValue("strategy", nameOf(settings.strategy));
    store.setValue("order", nameOf(settings.order));
    store.setValue("by", nameOf(settings.by));
    store.setValue("theme", nameOf(settings.theme));
    store.setValue("language", nameOf(settings.language));
    store.setValue("offer_lesson", settings.offersLesson);
    store.setValue("window_language", settings.windowLanguage);
    store.setValue("animate", settings.animate);
    store.setValue("geometry", settings.windowGeometry);
    store.setValue("recent", settings.recentLessons);
    store.setValue("text_size", settings.textSize);
    WatchView watch = settings.watch;
    watch.forgetSearch();
    store.setValue("watch", asText(watch));
    SolutionsView solutions = settings.solutions;
    solutions.forgetProblem();
    store.setValue("solutions", asText(solutions));
    store.setValue("compare", asText(settings.compare));
}

} // namespace queenscope
