#pragma once

#include "app/model/code/program.h"
#include "app/model/compare/compare_view.h"
#include "app/model/local/local_view.h"
#include "app/model/practice/practice_view.h"
#include "app/model/solutions/solutions_view.h"
#include "app/model/watch/watch_view.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace queenscope {

/// Local search shares the tab of Watch.
enum class PageKind : std::uint8_t { Watch, Solutions, Compare, Practice, Local };
inline constexpr std::array allPageKinds{PageKind::Watch, PageKind::Solutions, PageKind::Compare,
                                         PageKind::Practice, PageKind::Local};

constexpr std::string_view name(PageKind page)
{
    return std::array{"watch", "solutions", "compare", "practice", "local"}.at(
        static_cast<std::size_t>(page));
}

/// Whether its slides are at a step, and can walk to another. A step of a local search is a move.
constexpr bool hasSteps(PageKind page)
{
    return page == PageKind::Watch || page == PageKind::Local;
}

/// In the order of `PageKind`.
using PageView = std::variant<WatchView, SolutionsView, CompareView, PracticeView, LocalView>;

/// A moment of a lecture.
struct Slide {
    QString title;
    QString note;
    /// Its problem is sound.
    Search search;
    Count step = 0;
    /// A later step to walk to.
    std::optional<Count> to;
    PageView view;
    /// It decides how every page counts rows and columns.
    CodeLanguage language = CodeLanguage::Pseudo;
    /// To the note's question. It is shown on request.
    QString answer = {};
    /// For the lecturer's own screen.
    QString speakerNote = {};
    /// The title and the note fill the slide.
    bool textOnly = false;
    /// The line within the step, as `snapshotAt` counts them.
    int moment = 0;
    /// On the other pages, whose boards follow Watch's switches.
    bool rays = true;
    bool numbers = true;

    [[nodiscard]] PageKind page() const { return allPageKinds.at(view.index()); }
    [[nodiscard]] int queens() const
    {
        const auto* local = std::get_if<LocalView>(&view);
        return local != nullptr ? local->sizeFor(search.problem) : search.problem.size();
    }
    [[nodiscard]] StepRange steps() const { return {step, to.value_or(step)}; }

    friend bool operator==(const Slide&, const Slide&) = default;
};

struct Lesson {
    static constexpr std::size_t mostSlides = 1000;

    QString title;
    std::vector<Slide> slides;
    /// The name of the file, in the same folder, of the lesson that follows.
    QString next = {};

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

} // namespace queenscope
