#pragma once

// What the scanner needs to know of a cube's size, from 2 to 7.

#include "cubist/cube/puzzle.hpp"

#include <array>
#include <vector>

namespace cubist::vision {

inline constexpr int smallest_big_size = 4;

/// Throws `InvalidArgument` unless a cube has this size.
void check_scan_size(int size);

/// The size of the cube whose faces have so many stickers. Throws `InvalidArgument` if none has.
int size_of_face(std::size_t stickers);

/// Makers print their logo on the middle sticker of a face, or on one of a big face's middle four.
bool is_logo_place(int size, int sticker);

/// The sets of places among which turns can move a sticker. Each has the same places on every face,
/// however that is turned, and holds each colour equally often.
const std::vector<std::vector<int>>& sticker_orbits(int size);

/// Which size several pictures show.
class SizeVotes {
public:
    void add(int size, float weight) { votes_.at(size) += weight; }
    /// A tie goes to the 3x3x3, and otherwise to the smaller size.
    int winner() const;

private:
    std::array<float, Puzzle::largest + 1> votes_{};
};

} // namespace cubist::vision
