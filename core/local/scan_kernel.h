#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace queenscope {

// The passes over a whole row or board that local search makes, in vectors.

/// Sums of attacks stop here, since they are bytes.
inline constexpr int mostAttacks = 255;

/// How many queens each square of one row has in its column and on its two diagonals.
struct RowAttacks {
    const std::uint8_t* columns = nullptr;
    const std::uint8_t* plus = nullptr;
    const std::uint8_t* minus = nullptr;
    int size = 0;
};

struct Fewest {
    int attacks = 0;
    /// How many squares have so few.
    int ties = 0;
};

Fewest fewestAttacks(const RowAttacks& row);
/// The index of the `nth` square, from 0, that has so many attacks. It must exist.
int nthWithAttacks(const RowAttacks& row, int attacks, int nth);
/// The indices of the queens on the column or a diagonal of a square, where `columns[row]` would be `column`.
std::vector<int> queensInLine(std::span<const std::int32_t> columns, int row, int column);

} // namespace queenscope
