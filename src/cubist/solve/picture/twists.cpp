#include "cubist/solve/picture/twists.hpp"

namespace cubist::picture {
namespace {

/// The place of a centre's two bits.
constexpr int shift_of(Face face) { return 4 * (index(face) % 3) + 2 * (index(face) / 3); }

/// The inverse of `gather`.
constexpr unsigned spread(unsigned bits) {
    const unsigned pairs = (bits | bits << 2) & 0x33;
    return (pairs | pairs << 1) & 0x55;
}

} // namespace

Twists Twists::of(const CentreTwists& twists) {
    Twists packed;
    for (const Face face : all_faces) {
        packed.bits |= (twists[index(face)] & 3) << shift_of(face);
    }
    return packed;
}

Twists Twists::with_parities(unsigned parities) {
    return {static_cast<std::uint16_t>(spread(parities) << 4)};
}

Twists Twists::with_remainder(unsigned remainder) {
    return {static_cast<std::uint16_t>((remainder & 0xF) | spread(remainder >> 4) << 5)};
}

Twists Twists::image(const Symmetry& symmetry) const {
    CentreTwists moved{};
    for (const Face face : all_faces) {
        moved[index(symmetry.matrix() * face)] = bits >> shift_of(face);
    }
    return symmetry.mirrors() ? -of(moved) : of(moved);
}

} // namespace cubist::picture
