// What the vector kernels share. Highway compiles this once per instruction set, so the guard
// toggles instead of closing.
#if defined(QUEENSCOPE_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENSCOPE_LANES_INL_H
#undef QUEENSCOPE_LANES_INL_H
#else
#define QUEENSCOPE_LANES_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace queenscope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

using Tag = hn::ScalableTag<std::uint32_t>;
using Vector = hn::Vec<Tag>;

/// Stores the chosen lanes side by side. A store is always a whole vector wide, so arrays need padding.
class Packer {
public:
    HWY_INLINE explicit Packer(hn::Mask<Tag> keep) : m_keep(keep) {}
    [[nodiscard]] HWY_INLINE std::size_t count() const { return hn::CountTrue(Tag(), m_keep); }
    HWY_INLINE void store(Vector values, std::uint32_t* to) const
    {
        hn::StoreU(hn::Compress(values, m_keep), Tag(), to);
    }

private:
    hn::Mask<Tag> m_keep;
};

#else

#if HWY_HAVE_SCALABLE
// Vectors of unknown length cannot be members of a class. CMake leaves those instruction sets out.
#error "scalable vectors are not supported"
#endif

using Tag = hn::CappedTag<std::uint32_t, 8>;
using Vector = hn::Vec<Tag>;

struct PackTable {
    std::array<std::array<std::int32_t, 8>, 256> lanes{};
    std::array<std::uint8_t, 256> counts{};
};

alignas(32) inline constexpr PackTable packTable = [] {
    PackTable table;
    for (std::size_t bits = 0; bits < 256; ++bits) {
        for (int lane = 0; lane < 8; ++lane) {
            if ((bits >> lane & 1) != 0)
                table.lanes[bits][table.counts[bits]++] = lane;
        }
    }
    return table;
}();

/// As above, through one static table: Highway 1.0's own Compress copies its table on every call under GCC.
class Packer {
public:
    HWY_INLINE explicit Packer(hn::Mask<Tag> keep) : Packer(bitsOf(keep)) {}
    [[nodiscard]] HWY_INLINE std::size_t count() const { return m_count; }
    HWY_INLINE void store(Vector values, std::uint32_t* to) const
    {
        hn::StoreU(hn::TableLookupLanes(values, m_order), Tag(), to);
    }

private:
    HWY_INLINE explicit Packer(std::size_t bits)
        : m_order(hn::SetTableIndices(Tag(), packTable.lanes[bits].data())), m_count(packTable.counts[bits])
    {
    }

    static HWY_INLINE std::size_t bitsOf(hn::Mask<Tag> keep)
    {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(Tag(), keep, bits.data());
        return bits[0];
    }

    decltype(hn::SetTableIndices(Tag(), packTable.lanes[0].data())) m_order;
    std::size_t m_count;
};

#endif

inline constexpr std::size_t laneCount = hn::MaxLanes(Tag());

/// On NEON, a vector's constructor is compiled for that target alone, and `std::array`'s cannot inline it.
template <int Count>
using Vectors = Vector[std::max(Count, 1)]; // NOLINT(modernize-avoid-c-arrays)

/// Shifts all lanes by one amount. From AVX2 on, a vector of amounts is the quicker way to say it.
class Shift {
public:
    Shift() = default;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    HWY_INLINE explicit Shift(int bits) : m_bits(hn::Set(Tag(), static_cast<std::uint32_t>(bits))) {}
    [[nodiscard]] HWY_INLINE Vector left(Vector values) const { return hn::Shl(values, m_bits); }
    [[nodiscard]] HWY_INLINE Vector right(Vector values) const { return hn::Shr(values, m_bits); }

private:
    Vector m_bits;
#else
    HWY_INLINE explicit Shift(int bits) : m_bits(bits) {}
    [[nodiscard]] HWY_INLINE Vector left(Vector values) const { return hn::ShiftLeftSame(values, m_bits); }
    [[nodiscard]] HWY_INLINE Vector right(Vector values) const { return hn::ShiftRightSame(values, m_bits); }

private:
    int m_bits = 0;
#endif
};

/// The low five bits of a single bit's exponent as a float, which is 127 more than its index.
HWY_INLINE Vector exponentOf(Vector bit)
{
    const auto real = hn::ConvertTo(hn::Rebind<float, Tag>(), hn::BitCast(hn::RebindToSigned<Tag>(), bit));
    return hn::And(hn::ShiftRight<23>(hn::BitCast(Tag(), real)), hn::Set(Tag(), 31));
}

/// Larger batches gain little, and a kernel's levels take up to 224 KB of a stack that has 512 KB on macOS.
inline constexpr std::size_t batch = 192;

/// One field of the waiting nodes of one depth. A depth is worked on as soon as it has a full batch, so it
/// never holds two.
using LaneArray = std::array<std::uint32_t, 2 * batch + 16>;

/// Calls `work(depth, taken)` for batch after batch, the deepest full one first, until depths 0 to `last` are
/// empty or it returns false. `work` keeps `sizes` up to date.
template <typename Work>
HWY_INLINE bool runBatches(const std::size_t* sizes, int last, Work work)
{
    int top = 0; // all depths above this one are empty for good
    for (int depth = 0; top <= last;) {
        if (sizes[depth] < batch && depth > top)
            --depth;
        else if (sizes[depth] == 0)
            depth = ++top;
        else if (!work(depth, std::min(sizes[depth], batch)))
            return false;
        else if (depth < last && sizes[depth + 1] >= batch)
            ++depth;
    }
    return true;
}

} // namespace queenscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
