#pragma once

#include "app/pages/compare/compare_page.h"
#include "app/pages/local/local_page.h"
#include "app/pages/marking/marking_page.h"
#include "app/pages/practice/hand_page.h"
#include "app/pages/practice/solver_page.h"
#include "app/pages/program/program_page.h"
#include "app/pages/solutions/solutions_page.h"
#include "app/pages/watch/watch_page.h"

namespace queenscope {

template <typename... Each>
struct PageList {
    static constexpr std::array types{&Each::pageType...};
};

/// Every page. Their keys are given in this order, and the first is a slide's page unless it names another.
using AllPages = PageList<WatchPage, SolutionsPage, ComparePage, HandPage, SolverPage, MarkingPage,
                          ProgramPage, LocalPage>;

} // namespace queenscope
