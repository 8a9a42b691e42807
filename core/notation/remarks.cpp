#include "core/notation/remarks.h"

#include "core/notation/characters.h"
#include "core/notation/read.h"

namespace queenscope {
namespace {

bool holds(std::string_view line, std::string_view part)
{
    return line.find(part) != std::string_view::npos;
}

bool tellsOfACrash(std::string_view line)
{
    for (const std::string_view sign :
         {"Traceback (most recent", "Exception in thread", "Unhandled exception", "egmentation fault",
          "core dumped", "terminate called", "panicked at", "stack level too deep", "stack smashing",
          "AddressSanitizer", "KeyboardInterrupt"}) {
        if (holds(line, sign))
            return true;
    }
    if (line == "Killed" || line == "Aborted" ||
        (line.starts_with("Error: ") && !isDigit(line[std::min<std::size_t>(7, line.size() - 1)])))
        return true;
    // `IndexError: …` or `java.lang.StackOverflowError`, and Ruby's `… (NoMethodError)`, but not `Errors: 0`.
    for (const std::string_view word :
         {line.substr(0, line.find_first_of(":( ")),
          line.ends_with(')') ? line.substr(0, line.size() - 1).substr(line.rfind('(') + 1)
                              : std::string_view()}) {
        for (const std::string_view ending : {"Error", "Exception"}) {
            if (word.size() > ending.size() && word.ends_with(ending) && !holds(word, " "))
                return true;
        }
    }
    return false;
}

/// Words, and numbers with any commas that group them.
std::vector<std::string_view> wordsOf(std::string_view line)
{
    std::vector<std::string_view> words;
    for (std::size_t at = 0, end = 0; at < line.size(); at = std::max(end, at + 1)) {
        const auto continues = [&] {
            return isLetter(line[at])
                       ? isLetter(line[end])
                       : isDigit(line[end]) || (end > at && line[end] == ',' && end + 1 < line.size() &&
                                                isDigit(line[end + 1]));
        };
        for (end = at; end < line.size() && continues();)
            ++end;
        if (end > at)
            words.push_back(line.substr(at, end - at));
    }
    return words;
}

/// `Found 92 solutions`, of `Found 92 solutions in 0.02 seconds`.
std::string_view withoutTime(std::string_view line)
{
    const std::size_t end = std::min({line.find(" in "), line.find(" ("), line.find(", "), line.find(". ")});
    const auto isOfTime = [](std::string_view word) {
        return isAnyOf(word, {"s", "ms", "sec", "secs", "seconds", "milliseconds", "time"});
    };
    return end != std::string_view::npos && std::ranges::any_of(wordsOf(line.substr(end)), isOfTime)
               ? line.substr(0, end)
               : line;
}

/// Without a terminal's codes. Any character beyond ASCII becomes a letter.
void makePlain(std::u16string_view line, std::string& plain)
{
    plain.clear();
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == 0x1b)
            at += escapeCodeLength(line.substr(at)) - 1;
        else
            plain += line[at] < 128 ? static_cast<char>(line[at]) : 'z';
    }
}

bool namesSolutions(std::string_view line)
{
    return std::ranges::any_of(wordsOf(line), [](std::string_view word) {
        return isAnyOf(word, {"solution", "solutions", "ways"});
    });
}

/// A wrong total fails a student, so any word that could change its meaning, such as `unique` or `calls`,
/// makes it none.
std::optional<Remarks::Total> totalIn(std::string_view line, int number)
{
    if (isAnyOf(line.substr(0, line.find_first_of(".!")), {"solution does not exist"}))
        return Remarks::Total{number, 0, std::nullopt};
    const std::vector<std::string_view> words = wordsOf(line);
    Remarks::Total total{number, 0, std::nullopt};
    int numbers = 0;
    bool counts = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto isBeside = [&](std::size_t at, std::initializer_list<std::string_view> any) {
            return at < words.size() && isAnyOf(words[at], any);
        };
        if (const auto value = wholeNumber(words[i])) {
            if (*value <= maxSize &&
                (isBeside(i - 1, {"n", "size", "x"}) || isBeside(i + 1, {"queens", "queen", "x"}))) {
                total.size = static_cast<int>(*value);
            } else {
                total.count = *value;
                ++numbers;
            }
        } else if (isAnyOf(words[i], {"total", "solutions", "ways", "count"}) ||
                   (isAnyOf(words[i], {"solution"}) && isBeside(i - 1, {"no", "0", "1"}))) {
            counts = true;
        } else if (isAnyOf(words[i], {"no"}) && isBeside(i + 1, {"solution", "solutions"})) {
            ++numbers;
        } else if (!isAnyOf(words[i], {"number", "of",      "found",    "there", "are",  "is",     "were",
                                       "was",    "exists",  "exist",    "in",    "all",  "for",    "the",
                                       "a",      "an",      "n",        "x",     "size", "queens", "queen",
                                       "board",  "problem", "solution", "s",     "has",  "we",     "i"})) {
            return std::nullopt;
        }
    }
    // `Total queens: 4` counts something else.
    const auto isQueens = [](std::string_view word) { return isAnyOf(word, {"queen", "queens"}); };
    if (!total.size && !namesSolutions(line) && std::ranges::any_of(words, isQueens))
        return std::nullopt;
    // A line that ends in a colon is a title, as in `Solutions for 8:`.
    return counts && numbers == 1 && !line.ends_with(':') &&
                   !isAnyOf(words.size() > 1 ? words[words.size() - 2] : "", {"for"})
               ? std::optional(total)
               : std::nullopt;
}

/// `Queens placed`, under which a bare `Total: 2056` is not of solutions.
bool headsAnotherFigure(std::string_view line)
{
    const std::vector<std::string_view> words = wordsOf(line);
    return std::ranges::none_of(line, isDigit) && std::ranges::any_of(words, [](std::string_view word) {
               return isAnyOf(word, {"placed", "placements", "calls", "steps", "nodes", "moves", "tries",
                                     "tried", "attempts", "backtracks", "checks", "checked", "tested",
                                     "visited", "comparisons", "iterations", "time"});
           });
}

} // namespace

Remarks remarksIn(std::u16string_view text)
{
    Remarks remarks;
    std::string plain;
    std::string heading;
    int headingLine = 0;
    int longNumbers = 0;
    forEachLine(text, [&](int number, std::u16string_view line) {
        remarks.lines += line.find_first_not_of(u" \t") == std::u16string_view::npos ? 0 : 1;
        if (const std::u16string_view digits = line.substr(0, line.find_last_not_of(u" \t\r") + 1);
            digits.size() >= 6 && digits.find_first_not_of(u"0123456789") == std::u16string_view::npos)
            remarks.loneNumberLine = ++longNumbers == 1 ? std::optional(number) : std::nullopt;
        // Most lines are boards, which have no such letters.
        const auto isTelling = [](char16_t c) {
            return (c > u'@' && c < 128 && c != u'Q' && c != u'[' && c != u']') || c == u'@';
        };
        if (line.size() > 400 || (line.size() > 8 && std::ranges::none_of(line, isTelling)))
            return;
        makePlain(line, plain);
        const std::string_view words = trimmed(plain);
        const auto note = [&](std::optional<int>& first, bool found) {
            first = first || !found ? first : number;
        };
        note(remarks.oneQueenLine, words == "Q" || words.ends_with("[0]") || words.ends_with("[1]") ||
                                       words.ends_with("[[0]]") || words.ends_with("[[1]]"));
        if (words.size() < 4)
            return;
        note(remarks.crashLine, tellsOfACrash(words));
        note(remarks.addressLine,
             holds(words, "[I@") || holds(words, "[C@") || holds(words, "[Z@") || holds(words, "String;@"));
        if (const auto total = totalIn(withoutTime(words), number)) {
            const bool isUnderHeading = number - headingLine <= 2; // which may be underlined
            if (namesSolutions(words) || !isUnderHeading || !headsAnotherFigure(heading))
                remarks.totals.push_back(*total);
        } else if (std::ranges::any_of(words, isLetter)) {
            heading = words;
            headingLine = number;
        }
    });
    return remarks;
}

} // namespace queenscope
