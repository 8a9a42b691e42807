#pragma once

#include "core/notation/reading.h"
#include "core/notation/strips.h"
#include "core/notation/tokens.h"

#include <memory>

// The three kinds of notation. Each looks at every strip, and then says what it makes of the whole text.
namespace queenscope {

struct Proposal {
    Reading reading;
    /// How much of the text it explains. The proposal with the most is taken. A number of a list counts 1, a
    /// pair 2 and a cell of a grid 3, so `0 1 0 0` over four lines is one grid of 48, and not four lists of
    /// 16 in all.
    std::size_t weight = 0;
    /// The lines of its boards.
    std::vector<LineRange> used;
    /// Set if the text is of this kind, but can be read in more than one way.
    std::optional<InputError> refusal;

    void notice(std::size_t size)
    {
        if (size <= maxSize)
            reading.sizesSeen.set(size);
    }

    void use(int first, int last)
    {
        if (!used.empty() && first >= used.back().first && first <= used.back().last + 1)
            used.back().last = std::max(used.back().last, last);
        else
            used.push_back({first, last});
    }
};

class Recogniser {
public:
    virtual ~Recogniser() = default;
    virtual void see(const Strip& strip, std::span<const Token> tokens) = 0;
    [[nodiscard]] virtual Proposal propose(const ReadOptions& options) = 0;
};

std::unique_ptr<Recogniser> gridRecogniser();
std::unique_ptr<Recogniser> columnsRecogniser();
std::unique_ptr<Recogniser> squaresRecogniser();

/// Votes for the size of the boards. Sizes beyond `maxSize` are all one.
class SizeVote {
public:
    void add(std::size_t size, std::size_t votes = 1)
    {
        m_votes.at(std::min<std::size_t>(size, maxSize + 1)) += votes;
    }
    /// The larger on a tie; 0 if nobody voted.
    [[nodiscard]] int winner() const
    {
        const auto most = std::max_element(m_votes.rbegin(), m_votes.rend());
        return *most == 0 ? 0 : static_cast<int>(m_votes.rend() - most) - 1;
    }

private:
    std::array<std::size_t, maxSize + 2> m_votes{};
};

} // namespace queenscope
