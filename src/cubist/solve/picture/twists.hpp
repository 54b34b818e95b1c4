#pragma once

// The centres' twists, as the search and its tables number them.

#include "cubist/cube/centre_twists.hpp"
#include "cubist/solve/steps.hpp"

namespace cubist::picture {

/// Two bits for each centre: U and D in the lowest four, and then the sides R, L, F and B.
struct Twists {
    static constexpr unsigned odd_bits = 0x555;
    static constexpr unsigned half_bits = 0xAAA;
    static constexpr unsigned side_bits = 0xFF0;

    static Twists of(const CentreTwists& twists);
    static Twists of(const Step& step) { return of(twists_after({}, step.moves)); }
    /// The inverses of `parities` and `remainder`, with every other bit 0.
    static Twists with_parities(unsigned parities);
    static Twists with_remainder(unsigned remainder);

    std::uint16_t bits = 0;

    /// Which of the four sides are a quarter turn out. Phase 1 clears these bits, since phase 2
    /// turns the sides only by halves.
    unsigned parities() const { return gather(bits >> 4); }
    /// The eight bits that are left for phase 2: U's and D's, and one for each side.
    unsigned remainder() const { return (bits & 0xF) | gather(bits >> 5) << 4; }

    /// If some moves make these twists, their images make the result.
    Twists image(const Symmetry& symmetry) const;

    /// Adds the six twists at once, with no carry from one to the next.
    Twists operator+(Twists other) const {
        return {static_cast<std::uint16_t>(((bits & odd_bits) + (other.bits & odd_bits)) ^
                                           ((bits ^ other.bits) & half_bits))};
    }
    /// Exchanges 1 and 3.
    Twists operator-() const { return {static_cast<std::uint16_t>(bits ^ (bits & odd_bits) << 1)}; }
    bool operator==(const Twists&) const = default;

private:
    /// Bits 0, 2, 4 and 6, side by side.
    static unsigned gather(unsigned spread) {
        const unsigned pairs = ((spread & 0x11) | (spread & 0x44) >> 1);
        return (pairs | pairs >> 2) & 0xF;
    }
};

inline constexpr int parity_count = 16;
inline constexpr int remainder_count = 256;

} // namespace cubist::picture
