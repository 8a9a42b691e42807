#pragma once

#include "app/base/player/pace.h"

namespace queenscope {

/// A search that can be gone through in both directions.
class Run {
public:
    Run() = default;
    virtual ~Run() = default;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    [[nodiscard]] virtual const Pace& pace() const = 0;
    /// It is playing, or on its way to a step.
    [[nodiscard]] virtual bool isRunning() const = 0;
    virtual void playOrPause() = 0;
    virtual void step() = 0;
    virtual void stepBack() = 0;
    virtual void goToStart() = 0;
    virtual void goToEnd() = 0;
};

/// The further moves of a run that has a tree: a strategy of ours, or a recording of someone's program.
class TreeMoves {
public:
    virtual ~TreeMoves() = default;

    /// From a place, to that queen's backtrack. Otherwise one step.
    virtual void stepOver() = 0;
    virtual void stepOut() = 0;
    virtual void nextBacktrack() = 0;
    virtual void previousBacktrack() = 0;
    virtual void nextSolution() = 0;
    virtual void previousSolution() = 0;
};

} // namespace queenscope
