#include "core/base/input_error.h"
#include "core/notation/read.h"
#include "core/notation/write.h"
#include "core/teach/homework.h"

#include <algorithm>
#include <cstdlib>

namespace {

using namespace queenscope;

void checkRoundTrip(const Board& board, BoardFormat format)
{
    const std::string text = toText(board, format);
    if (readOneBoard(std::u16string(text.begin(), text.end())).boards[0] != board)
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    // Bytes above 127 stand for the characters that the reader knows, and for some that it does not.
    constexpr std::u16string_view special = u"♛♕│─┼…“”·□■−\u00a0\ufeff👑é";
    std::u16string text;
    for (const std::uint8_t byte : std::span(bytes, size))
        text += byte < 128 ? byte : special[byte % special.size()];
    try {
        if (!readProblemFile(text, {.usualSize = 8}).isSound())
            std::abort();
    } catch (const InputError&) {
    }
    try {
        // Marking lists every solution, which for larger boards would take all the time.
        AnswerKey key;
        if (readOutput(text, {}).reading.size() <= 6)
            checkHomework(text, {}, Expect::All, key);
    } catch (const InputError&) {
    }
    std::optional<Reading> reading;
    try {
        reading = readBoards(text, {.size = size % 7 == 0 ? std::optional(4) : std::nullopt});
    } catch (const InputError&) {
        return 0;
    }

    for (int i = 0; i < reading->boards.count(); ++i) {
        const Board board = reading->boards[i];
        if (!std::ranges::all_of(board.queens(), [&](Square queen) { return queen.isOn(board.size()); }))
            std::abort();
        for (const BoardFormat format : allBoardFormats) {
            if (i == 0 && keyOf(board))
                checkRoundTrip(board, format);
        }
    }
    return 0;
}
