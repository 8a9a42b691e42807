#pragma once

#include "app/base/code/program.h"
#include "app/base/storage/fields.h"
#include "core/outline/timeline.h"

#include <any>

namespace queenscope {

struct PageType;

/// The view of one page, whichever that is. A view is a value, whose stored keys are listed by
/// `fieldsOf(View&)`.
class PageView {
public:
    template <typename View>
    PageView(const PageType& page, View view)
        : m_page(&page), m_view(std::move(view)),
          m_fields([](std::any& own) { return fieldsOf(std::any_cast<View&>(own)); }),
          m_equals([](const PageView& a, const PageView& b) { return a.as<View>() == b.as<View>(); })
    {
    }

    [[nodiscard]] const PageType& page() const { return *m_page; }
    /// It must be one.
    template <typename View>
    [[nodiscard]] const View& as() const
    {
        return std::any_cast<const View&>(m_view);
    }
    [[nodiscard]] Fields fields() { return m_fields(m_view); }

    friend bool operator==(const PageView& a, const PageView& b)
    {
        return a.m_page == b.m_page && a.m_equals(a, b);
    }

private:
    const PageType* m_page;
    std::any m_view;
    Fields (*m_fields)(std::any&);
    bool (*m_equals)(const PageView&, const PageView&);
};

/// A moment of a lecture.
struct Slide {
    PageView view;
    /// Its problem is sound.
    Search search = {};
    Count step = 0;
    /// A later step to walk to.
    std::optional<Count> to = std::nullopt;
    QString title = {};
    QString note = {};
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
    /// Every page's boards follow these two switches of Watch's view.
    bool rays = true;
    bool numbers = true;
    /// Its notes and its answer. Those of older lessons are plain text.
    bool isMarkdown = true;

    [[nodiscard]] const PageType& page() const { return view.page(); }
    [[nodiscard]] bool isOn(const PageType& type) const { return &page() == &type; }
    [[nodiscard]] StepRange steps() const { return {step, to.value_or(step)}; }

    friend bool operator==(const Slide&, const Slide&) = default;
};

/// A slide with its cursors and totals, so that going to it needs no counting.
struct PreparedSlide {
    Slide slide;
    Cursor start;
    /// Where its walk ends; the same as `start` if it has none.
    Cursor end;
    TotalsTable counted;
    /// If it is out of reach, about how long seeking it would take. Its cursors are then at the start of the
    /// search.
    std::optional<double> secondsAway = std::nullopt;
};

} // namespace queenscope
