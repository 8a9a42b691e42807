#include "core/follow/log.h"

#include "core/base/input_error.h"
#include "core/notation/characters.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace queenscope {
namespace {

struct LogLine {
    /// The last three are those of our own traces.
    enum class Kind : std::uint8_t { Other, Place, Remove, Size, Reject, Solution, Fail };

    Kind kind = Kind::Other;
    Square square = {};
    /// The number in front of the word, if the line begins with one.
    std::optional<int> step = std::nullopt;
};

/// Takes a line apart into numbers and lower-case words. Full-width letters and digits count as the usual
/// ones.
class LogScanner {
public:
    explicit LogScanner(std::u16string_view line) : m_rest(line) {}

    /// Returns whether there was another.
    bool next()
    {
        word.clear();
        number.reset();
        // A dash is a minus sign only after a space or the like, so that `2-3` is two numbers.
        bool negative = false;
        for (bool apart = false; !m_rest.empty() && !isLetter() && !isDigit(); m_rest.remove_prefix(1))
            negative = std::exchange(apart, front() != '-') && front() == '-';
        for (; isLetter(); m_rest.remove_prefix(1))
            word += static_cast<char>(front() | 0x20);
        for (; word.empty() && isDigit(); m_rest.remove_prefix(1))
            number = std::min(number.value_or(0), 9'999'999) * 10 + (front() - '0');
        if (number && negative)
            number = -*number;
        return number || !word.empty();
    }

    std::string word;
    std::optional<int> number;

private:
    [[nodiscard]] int front() const { return m_rest.empty() ? 0 : narrowed(m_rest.front()); }
    [[nodiscard]] bool isLetter() const { return (front() | 0x20) >= 'a' && (front() | 0x20) <= 'z'; }
    [[nodiscard]] bool isDigit() const { return front() >= '0' && front() <= '9'; }

    std::u16string_view m_rest;
};

LogLine::Kind kindNamed(std::string_view word)
{
    using enum LogLine::Kind;
    return isAnyOf(word, {"place", "placed", "placing", "placequeen"})                    ? Place
           : isAnyOf(word, {"remove", "removed", "removing", "removequeen", "backtrack"}) ? Remove
           : word == "reject"                                                             ? Reject
                                                                                          : Other;
}

/// The next two numbers, unless words say that the column comes first.
std::optional<Square> squareIn(LogScanner& scanner)
{
    std::vector<int> numbers;
    std::optional<int> row;
    std::optional<int> column;
    for (std::string before; scanner.next(); before = scanner.word) {
        if (!scanner.number)
            continue;
        numbers.push_back(*scanner.number);
        if (isAnyOf(before, {"row", "r"}) && !row)
            row = scanner.number;
        if (isAnyOf(before, {"column", "col", "c"}) && !column)
            column = scanner.number;
        // `queen 3 at (2, 4)`
        if (isAnyOf(before, {"at", "on", "from"}) && numbers.size() == 2)
            numbers.erase(numbers.begin());
    }
    if (row && column)
        return Square{*row, *column};
    return numbers.size() >= 2 ? std::optional(Square{numbers[0], numbers[1]}) : std::nullopt;
}

LogLine logLineOf(std::u16string_view text)
{
    using enum LogLine::Kind;
    LogScanner scanner(text);
    LogLine line;
    std::string before;
    for (int token = 0; scanner.next(); ++token, before = scanner.word) {
        if (token == 0)
            line.step = scanner.number;
        if (isAnyOf(scanner.word, {"not", "cannot", "cant", "unable"}) ||
            (before == "can" && scanner.word == "t"))
            return {};
        if (token == 1 && line.step && isAnyOf(scanner.word, {"solution", "fail"}) &&
            text.find(u",,") != std::u16string_view::npos)
            return {scanner.word == "fail" ? Fail : Solution};
        if (isAnyOf(before, {"n", "size"}) && scanner.number)
            line = {Size, {*scanner.number, 0}};
        if (const LogLine::Kind kind = kindNamed(scanner.word); kind != Other) {
            const auto square = squareIn(scanner);
            return square ? LogLine{kind, *square, line.step} : LogLine();
        }
    }
    return line;
}

bool isOwnTrace(std::u16string_view text)
{
    LogScanner scanner(text.substr(0, 60));
    return std::ranges::all_of(std::array{"step", "event", "row", "column"},
                               [&](const char* word) { return scanner.next() && scanner.word == word; });
}

/// Only queens that follow each other with no `remove` between them show which way the search moves on.
Axis axisFilledBy(const std::vector<std::pair<LogLine, int>>& lines)
{
    int byRows = 0;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const LogLine& before = lines[i - 1].first;
        const LogLine& line = lines[i].first;
        if (before.kind == LogLine::Kind::Place && line.kind == LogLine::Kind::Place)
            byRows += voteForRows(before.square, line.square);
    }
    return byRows < 0 ? Axis::Column : Axis::Row;
}

/// Turns moves into calls. A queen's call ends with her `remove`, with that of a queen before her, or when
/// another is placed in her line. In the last two cases she stays on the board.
class LogReader {
public:
    LogReader(Axis fills, bool isOwnTrace) : m_fills(fills)
    {
        m_builder.recording().isLog = true;
        m_builder.recording().isOwnTrace = isOwnTrace;
    }

    void read(const LogLine& line, int number)
    {
        // A board that is this full is long past its first mistake.
        m_isFull = m_isFull || m_builder.isFull() || std::ssize(m_standing) > 2L * maxSize;
        if (m_isFull)
            return;
        if (line.kind == LogLine::Kind::Place) {
            place(line.square, number);
        } else if (line.kind == LogLine::Kind::Remove) {
            leaveThrough(std::ranges::find(m_path, line.square, &Placed::queen), number);
            std::erase(m_standing, line.square);
        } else if (line.kind == LogLine::Kind::Solution) {
            m_builder.recording().calls[m_builder.present()].signs = 1;
        }
    }

    Recording finish(std::optional<int> size) &&
    {
        m_builder.recording().ending = m_isFull ? Ending::CallLimit : Ending::Finished;
        return std::move(m_builder).finish(size);
    }

private:
    struct Placed {
        Square queen;
        std::vector<Square> board;
    };

    void leaveThrough(std::vector<Placed>::const_iterator first, int line)
    {
        for (auto count = m_path.cend() - first; count > 0; --count) {
            m_builder.leave(line);
            m_path.pop_back();
        }
    }

    void place(Square queen, int line)
    {
        const auto inHerLine = [&](const Placed& other) {
            return m_fills == Axis::Row ? other.queen.row == queen.row : other.queen.column == queen.column;
        };
        if (!m_builder.recording().isOwnTrace)
            leaveThrough(std::ranges::find_if(m_path, inHerLine), line);
        std::erase(m_standing, queen);
        m_standing.push_back(queen);
        const std::span<const Square> above =
            m_path.empty() ? std::span<const Square>() : m_path.back().board;
        const bool keeps = std::ranges::mismatch(above, m_standing).in1 == above.end();
        m_builder.enter(std::span(m_standing).subspan(keeps ? above.size() : 0), keeps).callLine = line;
        m_path.push_back({queen, m_standing});
    }

    RecordingBuilder m_builder;
    Axis m_fills;
    std::vector<Placed> m_path;
    std::vector<Square> m_standing;
    bool m_isFull = false;
};

} // namespace

bool isLog(std::u16string_view text)
{
    int places = 0;
    int others = 0;
    forEachLine(text.substr(0, 4000), [&](int, std::u16string_view line) {
        const LogLine::Kind kind = logLineOf(line).kind;
        places += kind == LogLine::Kind::Place ? 1 : 0;
        others += kind == LogLine::Kind::Remove || kind == LogLine::Kind::Reject ? 1 : 0;
    });
    return places > 0 && (others > 0 || isOwnTrace(text));
}

Recording readLog(std::u16string_view text, std::optional<int> size)
{
    using enum LogLine::Kind;
    const bool ownTrace = isOwnTrace(text);
    std::vector<std::pair<LogLine, int>> lines;

    forEachLine(text, [&](int number, std::u16string_view each) {
        const LogLine line = logLineOf(each);
        if (line.kind == Size && !size && lines.empty() && line.square.row >= 1)
            size = line.square.row;
        if (line.kind == Other || line.kind == Size || std::ssize(lines) > 2L * Recording::mostCalls + 4096)
            return;
        if (ownTrace && lines.empty() && line.step > 1)
            throw InputError(Fault::LogBeginsLate, *line.step);
        if (line.kind != Reject || lines.empty())
            lines.emplace_back(line, number);
    });

    LogReader reader(axisFilledBy(lines), ownTrace);
    for (const auto& [line, number] : lines)
        reader.read(line, number);
    Recording recording = std::move(reader).finish(size);
    if (recording.callCount() == 0)
        throw InputError(Fault::NoPlaceLine);
    for (int call = 1; call <= recording.callCount() && recording.size > 0; ++call) {
        const RecordedCall& each = recording.calls[call];
        if (each.signs != 0 && std::ssize(recording.queensOf(call)) < recording.size)
            throw InputError(Fault::LogOfOtherBoard, each.callLine, recording.size);
    }
    return recording;
}

std::u16string outputAround(std::u16string_view log)
{
    std::u16string output;
    if (!isOwnTrace(log)) {
        forEachLine(log, [&](int, std::u16string_view line) {
            const LogLine::Kind kind = logLineOf(line).kind;
            output.append(kind == LogLine::Kind::Other || kind == LogLine::Kind::Size ? line : u"")
                .push_back(u'\n');
        });
    }
    return output;
}

} // namespace queenscope
