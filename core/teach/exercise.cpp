#include "core/teach/exercise.h"

#include "core/notation/characters.h"
#include "core/notation/read.h"

namespace queenscope {
namespace {

// No I, L, O or U, which are misread from a board or spell words.
constexpr std::string_view codeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::string_view strategyLetters = "BFW";

} // namespace

Cursor Exercise::start() const
{
    Random random(static_cast<std::uint64_t>(seed));
    return randomStretch({Problem(size), strategy}, length, random);
}

std::string Exercise::code() const
{
    const auto kind =
        static_cast<int>(std::ranges::find(exerciseStrategies, strategy) - exerciseStrategies.begin());
    const std::array digits{seed >> 10, (seed >> 5) & 31, seed & 31};
    // Odd weights, so that any one wrong character changes the sum.
    const int check = (kind * 11 + size * 9 + digits[0] * 7 + digits[1] * 5 + digits[2] * 3) % 32;
    std::string text = strategyLetters.at(kind) + std::to_string(size) + '-';
    for (const int digit : {digits[0], digits[1], digits[2], check})
        text += codeDigits.at(digit);
    return text;
}

Exercise readExerciseCode(std::string_view typed)
{
    std::string code;
    for (const char c : typed) {
        const char small = lowered(c);
        if (isDigit(c) || isLetter(c))
            code += small == 'o'                   ? '0'
                    : small == 'i' || small == 'l' ? '1'
                    : isDigit(c)                   ? c
                                                   : static_cast<char>(small - 'a' + 'A');
    }
    if (code.size() < 6 || code.size() > 7 || strategyLetters.find(code[0]) == std::string_view::npos)
        throw InputError(Fault::NotAnExerciseCode, Exercise().code());
    code.insert(code.size() - 4, "-");
    Exercise exercise;
    exercise.strategy = exerciseStrategies.at(strategyLetters.find(code[0]));
    exercise.size = static_cast<int>(wholeNumber(code.substr(1, code.size() - 6)).value_or(0));
    for (const char digit : code.substr(code.size() - 4, 3))
        exercise.seed = exercise.seed * 32 + static_cast<int>(codeDigits.find(digit) & 31);
    if (exercise.size < Exercise::smallest || exercise.size > Exercise::largest || exercise.code() != code)
        throw InputError(Fault::MistypedExerciseCode);
    return exercise;
}

Snapshot Quiz::snapshot() const
{
    const Snapshot shown = withoutSpoilers(snapshotOf(m_cursor));
    return m_slip ? withSlip(shown, *m_slip) : shown;
}

void Quiz::answer(Square square)
{
    if (isOver())
        return;
    if (Judgement judgement = judgeAnswer(m_cursor, square); judgement.kind != Judgement::Kind::Right)
        m_slip = std::move(judgement);
    else
        moveOn(m_slip ? Result::Retried : Result::FirstTime);
}

void Quiz::reveal()
{
    if (!isOver())
        moveOn(Result::Revealed);
}

void Quiz::moveOn(Result result)
{
    m_cursor = afterNextMove(m_cursor).value_or(m_cursor);
    m_slip.reset();
    m_results.push_back(result);
}

} // namespace queenscope
