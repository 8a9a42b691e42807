#pragma once

#include "app/page/slide.h"

namespace queenscope {

class Page;
class Session;

/// What is known of a page and its slides, without making one. Titles are marked by
/// `QT_TRANSLATE_NOOP("Tabs", …)`.
struct PageType {
    /// What a slide's step counts. A page without steps leaves the shared search at that step.
    enum class Steps : std::uint8_t { None, OfSearch, Own };

    /// As a slide's `page`.
    const char* name = "";
    /// Pages with the same title share a tab.
    const char* title = "";
    std::unique_ptr<Page> (*make)(Session&) = nullptr;
    /// Leaves out what makes no sense, or does not fit the problem.
    PageView (*read)(const QJsonObject&, const Problem&, int size) = nullptr;
    /// Tells pages of one name apart, in a slide's view. Those of one tab have a button each in the top bar.
    const char* activity = nullptr;
    const char* activityTitle = nullptr;
    /// Tabs come in this order. A tool has one only while it is in use.
    enum class Place : std::uint8_t { First, Second, Usual, Tool } place = Place::Usual;
    Steps steps = Steps::None;
    /// A slide's size is worth naming.
    bool isOfQueens = true;
    int mostQueens = maxSize;
    int (*queensOf)(const Slide&) = [](const Slide& slide) { return slide.search.problem.size(); };
    /// What a slide is of, in a word or two.
    QString (*subjectOf)(const Slide&) = [](const Slide& slide) {
        return slide.page().tabTitle().remove('&');
    };
    /// The name of a user's program whose code the slide holds, if it does.
    QString (*codeIn)(const Slide&) = [](const Slide&) { return QString(); };
    /// The title of a new slide.
    QString (*captionOf)(const Slide&, const Snapshot&) = [](const Slide& slide, const Snapshot&) {
        return slide.page().subjectOf(slide);
    };
    /// Throws InputError for a slide that cannot be shown as it says. `number` is for the message.
    void (*check)(const PreparedSlide&, int number, const Progress&) = [](const PreparedSlide&, int,
                                                                          const Progress&) {};
    /// How often Next is needed at the least, so that an export can refuse a long walk at once.
    Count (*fewestNexts)(const Slide&) = [](const Slide& slide) { return slide.steps().length(); };
    /// Next takes a timing, which other work must wait for.
    bool (*isTimed)(const Slide&) = [](const Slide&) { return false; };

    [[nodiscard]] QString tabTitle() const { return QCoreApplication::translate("Tabs", title); }
    [[nodiscard]] bool hasSteps() const { return steps != Steps::None; }
};

template <typename SomePage>
std::unique_ptr<Page> makePage(Session& session)
{
    return std::make_unique<SomePage>(session);
}

/// A view that depends on the problem has a `fitTo`.
template <typename SomePage, typename View>
PageView readView(const QJsonObject& json, const Problem& problem, int size)
{
    View view = viewIn<View>(json);
    if constexpr (requires { view.fitTo(problem, size); })
        view.fitTo(problem, size);
    return {SomePage::pageType, view};
}

/// One of the pages on the tab Practice.
template <typename SomePage, typename View>
PageType practiceType(const char* activity, const char* title)
{
    return {"practice",         QT_TRANSLATE_NOOP("Tabs", "&Practice"),
            makePage<SomePage>, readView<SomePage, View>,
            activity,           title};
}

} // namespace queenscope
