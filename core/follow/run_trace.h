#pragma once

#include "core/follow/traced_value.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace queenscope {

enum class Ending : std::uint8_t {
    Finished,
    Crash,
    EndlessRecursion,
    EndlessLoop,
    TimeLimit,
    CallLimit,
    // No search for queens goes so deep, or makes so many calls from one. Another recursion may.
    DepthLimit,
    WidthLimit,
    MemoryLimit,
    /// The recording breaks off.
    Killed,
    // With these, the program never got going.
    SyntaxError,
    WantsPython2,
    WantsInput,
    WantsModule,
    WantsFile,
    LibraryError,
    Exit,
    /// What it was told to call does not suit it.
    BadCall,
};

/// A line's number in a program of several files is this times the number of its file, and then its own.
inline constexpr int linesPerFile = 1'000'000;

/// All that a recorder saw of one run, in any language. It knows nothing of queens.
///
/// Values are kept as text, and known by number; 0 is none. A moment counts the calls and returns so far.
struct RunTrace {
    static constexpr int mostCalls = 500'000;

    struct Function {
        std::string name;
        int arguments = 0;
        /// Its arguments, and then its other variables.
        std::vector<std::string> variables = {};
        int calls = 0;
        /// It was seen in a cycle of calls.
        bool isRecursive = false;
    };

    struct Call {
        int function = 0;
        int caller = 0;
        int callLine = 0;
        int returnLine = 0;
        /// Moments. It never left if that is 0.
        int enters = 0;
        int leaves = 0;
        /// For `valuesAt`: its arguments, its caller's variables at the time, and its own as it returned.
        int arguments = 0;
        int callers = 0;
        int finals = 0;
        int result = 0;
        /// A bit for each argument that is the very object that its caller was given.
        std::uint16_t sharedArguments = 0;
        bool raises = false;
        /// Its result is the last thing that it yielded.
        bool yields = false;
    };

    /// A variable that belongs to no one call.
    struct Shared {
        std::string name;
        /// Each moment at which it has a new value, with that value.
        std::vector<std::pair<int, int>> changes = {};

        [[nodiscard]] int valueAt(int moment) const;
    };

    /// What a helper such as `safe(1, 1)` returned to a call, after a moment.
    struct Answer {
        int call = 0;
        int moment = 0;
        int line = 0;
        int question = 0;
        int result = 0;
    };

    /// The names of the program's files after the first.
    std::vector<std::string> otherFiles;
    std::vector<Function> functions;
    /// In order. The first stands for the whole program.
    std::vector<Call> calls{1};
    std::vector<Shared> shared;
    std::vector<Answer> answers;
    /// A call, and the line at which it printed.
    std::vector<std::pair<int, int>> prints;
    /// Each moment, with the set of the lines that had run since the one before. Not every recorder tells.
    Shared linesRun;
    Ending ending = Ending::Killed;
    int endLine = 0;
    std::string endMessage;
    bool isOutputCut = false;
    /// It recursed in several, so its calls were dropped.
    bool usesThreads = false;

    /// All values, one after another, and where each ends.
    std::string texts;
    std::vector<std::uint32_t> textEnds{0};
    /// Lists of values, each after its length.
    std::vector<int> lists{0};

    [[nodiscard]] std::string_view text(int value) const;
    [[nodiscard]] TracedValue value(int number) const { return readValue(text(number)); }
    [[nodiscard]] std::span<const int> valuesAt(int list) const
    {
        return std::span(lists).subspan(list + 1, lists[list]);
    }
    /// One of them, or 0.
    [[nodiscard]] int valueAt(int list, int index) const
    {
        return index < lists[list] ? lists[list + 1 + index] : 0;
    }
};

/// Reads what a recorder writes, as far as it goes. Each line is a letter and its fields, with tabs between.
/// Values are as `TracedValue` has them, and a variable without one is an empty field.
///
///     S name                          numbers the next file
///     F name arguments variable…      numbers the next function, from 0. Its arguments come first.
///     G name value                    a shared variable has a new value
///     T lines                         the set of those that have run since the last call or return
///     L value…                        the variables of the present call, which is about to make another
///     C function line value…          a call from that line. `&` marks an argument that its caller shares.
///     Y value                         the present call yields
///     P line                          it prints
///     H line question result          a helper has returned to it from that line
///     R line result value…            it returns, and these are its variables
///     X line                          an exception ends it
///     Z                               a second thread recurses, so the calls so far do not count
///     E ending line cut message       the end of the run. Cut is 1 if output was dropped. Tabs part the
///     message's lines.
class TraceReader {
public:
    /// Any part of the text, in order. A last line that is never ended is left out.
    void read(std::string_view part);
    void readLine(std::string_view line);
    RunTrace finish() &&;

private:
    class Fields;

    int number(std::string_view value);
    int listOf(Fields& fields, std::uint16_t* shared = nullptr);
    void readStep(char kind, Fields& fields);
    void enter(Fields& fields);
    void leave(int line);
    void unwind();

    RunTrace m_trace;
    std::string m_unended;
    int m_present = 0;
    int m_depth = 0;
    int m_moment = 0;
    int m_callers = 0;
    bool m_isFull = false;
    /// The lines of the calls that an exception has ended. If it ends the program too, they stay on the
    /// stack.
    std::vector<int> m_unwinding;
    /// The latest call of each function.
    std::vector<int> m_latest;
    /// Values by their hashes. Undoing brings recent ones back, so this finds most repeats.
    std::vector<int> m_recent = std::vector<int>(1 << 16);
};

} // namespace queenscope
