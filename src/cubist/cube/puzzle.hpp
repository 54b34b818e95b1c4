#pragma once

#include "cubist/cube/facelets.hpp"

#include <string>
#include <string_view>

namespace cubist {

/// What a small letter such as `r` turns on a cube of four or more layers.
enum class Lowercase {
    Wide,  ///< The two outer layers, as in SiGN notation.
    Inner, ///< The second layer alone, as on older 4x4x4 sheets, where `Rr` is the two together.
};

/// A cube of some size, and what moves mean on it. It is as cheap to copy as an `int`.
///
/// A 2x2x2 moves as the corners of a 3x3x3 do: `Rw` is `R`, and `M` does nothing. A function that
/// is given a move of a layer that the cube lacks throws `InvalidArgument`.
class Puzzle {
public:
    static constexpr int smallest = 2;
    static constexpr int largest = 7;

    /// `size` is the number of layers. Throws `InvalidArgument` beyond the two limits.
    explicit Puzzle(int size);

    int size() const { return size_; }
    int sticker_count() const { return 6 * size_ * size_; }
    /// Such as "4x4x4".
    std::string name() const;

    /// The move of the layers `first` to `last`, counted from 1 at `face`, under its simplest
    /// name on this cube. On a 4x4x4, layer 3 from R is 2L', and layers 1 to 4 are x.
    Move move(Face face, int first, int last, int turns = 1) const;

    /// As `parse_algorithm`, with this cube's layers (docs/notation.md).
    Algorithm parse(std::string_view text, Lowercase lowercase = Lowercase::Wide) const;

    /// Merges and cancels moves, also across others on the same axis.
    Algorithm simplify(const Algorithm& moves) const;

    /// The same turns with no rotations, each of a block of layers that includes a face. One layer
    /// on each axis never moves: the middle one, or on an even cube the one beside the middle
    /// towards L, D or B.
    Algorithm without_rotations(const Algorithm& moves) const;

    /// The cost of the moves as written. A block of layers that includes a face costs as that face
    /// does, inner layers cost as two blocks (in Stm as one), and rotations are free.
    int length(const Algorithm& moves, Metric metric = Metric::Htm) const;

    bool operator==(const Puzzle&) const = default;

private:
    int size_;
};

/// Throws an `Error` that says why, unless turns can solve these stickers, of any size, colour
/// scheme and grip.
void check_solvable(const Facelets& facelets);

} // namespace cubist
