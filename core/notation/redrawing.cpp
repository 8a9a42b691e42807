#include "core/notation/redrawing.h"

#include "core/board/square.h"
#include "core/notation/characters.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <span>

namespace queenscope {
namespace {

using Text = std::u16string;
using View = std::u16string_view;

/// Hands each run of lines that `belongs` to `redraw`, which gives one text for the run or declines.
template <typename Belongs, typename Redraw>
Text redrawBlocks(View text, Belongs belongs, Redraw redraw)
{
    Text result;
    std::vector<View> block;
    bool changed = false;
    const auto endBlock = [&] {
        const std::optional<Text> drawn = block.empty() ? std::nullopt : redraw(block);
        changed = changed || drawn;
        for (const View& line : block)
            (result += !drawn ? line : &line == block.data() ? View(*drawn) : View()) += u'\n';
        block.clear();
    };
    forEachLine(text, [&](int, View line) {
        if (belongs(line))
            return block.push_back(line);
        endBlock();
        (result += line) += u'\n';
    });
    endBlock();
    return changed ? result : Text();
}

template <typename Redraw>
Text redrawLines(View text, Redraw redraw)
{
    Text result;
    bool changed = false;
    forEachLine(text, [&](int, View line) {
        const std::optional<Text> drawn = redraw(line.substr(line.find_last_of(u":=") + 1));
        changed = changed || drawn;
        (result += drawn ? View(*drawn) : line) += u'\n';
    });
    return changed ? result : Text();
}

/// The parts of a line between its widest gaps.
std::vector<View> boardRowsOf(View line)
{
    const std::vector<View> words = partsOf(line, u" \t");
    const auto gapBefore = [&](std::size_t i) {
        const View gap(words[i - 1].data() + words[i - 1].size(), words[i].data());
        return gap.size() + 4 * static_cast<std::size_t>(std::ranges::count(gap, u'\t'));
    };
    std::size_t widest = 0;
    for (std::size_t i = 1; i < words.size(); ++i)
        widest = std::max(widest, gapBefore(i));
    std::vector<View> rows;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i == 0 || gapBefore(i) == widest)
            rows.push_back(words[i]);
        else
            rows.back() = View(rows.back().data(), words[i].data() + words[i].size());
    }
    return rows;
}

/// Of a line that has only spaces besides, after any number as its label.
std::optional<std::size_t> placeOfOnlyMark(View line)
{
    const std::size_t place = line.find_last_not_of(u' ');
    if (place == View::npos || line.substr(0, place).find_first_not_of(u" 0123456789|:") != View::npos ||
        (line[place] >= u'0' && line[place] <= u'9'))
        return std::nullopt;
    return place;
}

} // namespace

Text unflattened(View text)
{
    return redrawLines(text, [](View line) -> std::optional<Text> {
        Text cells;
        std::ranges::copy_if(line, std::back_inserter(cells),
                             [](char16_t c) { return View(u" \t,;[](){}\"'").find(c) == View::npos; });
        const auto size = static_cast<std::size_t>(std::lround(std::sqrt(cells.size())));
        if (size < 4 || size * size != cells.size() || cells.find_first_not_of(u"01Qq.-_") != Text::npos)
            return std::nullopt;
        Text rows;
        for (std::size_t row = 0; row < size; ++row)
            rows += cells.substr(row * size, size) + u"\\n";
        return rows;
    });
}

Text oneBelowAnother(View text)
{
    // Letters other than these belong to a title.
    const auto isRows = [](View line) {
        return line.find_first_of(u"abcdefghijklmnprstuvwyzABCDEFGHIJKLMNPRSTUVWYZ#") == View::npos &&
               boardRowsOf(line).size() > 1;
    };
    return redrawBlocks(text, isRows, [](std::span<const View> block) -> std::optional<Text> {
        std::vector<Text> boards(boardRowsOf(block.front()).size());
        for (const View line : block) {
            const std::vector<View> rows = boardRowsOf(line);
            if (rows.size() != boards.size() || rows.front().size() < 4)
                return std::nullopt;
            for (std::size_t i = 0; i < rows.size(); ++i)
                (boards[i] += rows[i]) += u"\\n";
        }
        return std::accumulate(boards.begin(), boards.end(), Text(),
                               [](Text all, const Text& board) { return std::move(all) + board + u"\\n"; });
    });
}

Text withDotsForSpaces(View text)
{
    // A solution has a queen in the first column, and queens in neighbouring ones.
    std::set<std::size_t> places;
    forEachLine(text, [&](int, View line) {
        if (const auto place = placeOfOnlyMark(line))
            places.insert(*place);
    });
    std::size_t pitch = 0;
    for (const std::size_t place : places)
        pitch = std::gcd(pitch, place - *places.begin());
    if (pitch == 0 || (*places.rbegin() - *places.begin()) / pitch >= maxSize)
        return {};
    return redrawBlocks(text, placeOfOnlyMark, [&](std::span<const View> block) {
        const std::size_t size = std::min(block.size(), (*places.rbegin() - *places.begin()) / pitch + 1);
        Text rows;
        for (const View line : block) {
            const std::size_t column = (*placeOfOnlyMark(line) - *places.begin()) / pitch;
            Text row(std::max(size, column + 1), u'.');
            row[column] = u'Q';
            rows += row + u"\\n";
        }
        return std::optional(rows);
    });
}

Text withoutLastBar(View text)
{
    return redrawLines(text, [](View line) {
        return line.ends_with(u"| |") ? std::optional(Text(line.substr(0, line.size() - 2))) : std::nullopt;
    });
}

Text withoutAttackMarks(View text)
{
    return redrawLines(text, [](View line) -> std::optional<Text> {
        const std::vector<View> cells = partsOf(line, u" \t,;[]|");
        const auto isNumber = [](View cell) { return cell.find_first_not_of(u"-0123456789") == View::npos; };
        if (cells.size() < 4 || !std::ranges::all_of(cells, isNumber) ||
            std::set(cells.begin(), cells.end()).size() > 3)
            return std::nullopt;
        Text row;
        for (const View cell : cells)
            row += cell == u"1" ? u'Q' : u'.';
        return row;
    });
}

} // namespace queenscope
