#pragma once

#include "cubist/cube/orbits.hpp"
#include "cubist/cube/puzzle.hpp"

#include <cstdint>

namespace cubist {

/// The pieces of a cube of any size, in fixed space: rotations and slices move its centres.
///
/// Pieces that look alike share a number, as the four white centres of a 4x4x4 do. A pattern that
/// is `masked` also ignores pieces, which is how a goal such as the cross is compared with a cube.
class Pattern {
public:
    /// What lies in one slot.
    struct Piece {
        static constexpr std::uint8_t any = 0xFF;

        /// The first slot of its orbit that it belongs in, or `any` if it is ignored.
        std::uint8_t number = any;
        /// As in `Placement` and `destinations`, or `any` if it does not show.
        std::uint8_t orientation = any;

        bool operator==(const Piece&) const = default;
    };

    enum class Centres {
        Plain,  ///< Centres of one colour look alike, and their twist does not show.
        Marked, ///< As on a picture cube, each has its own place and its own way up.
    };

    /// Solved.
    explicit Pattern(Puzzle puzzle, Centres centres = Centres::Plain);
    /// The letters URFDLB name the faces that the stickers belong on, however the cube is held.
    /// Other colours belong where `scheme_of` says. Throws as `check_solvable` does.
    explicit Pattern(const Facelets& facelets);

    Puzzle puzzle() const { return puzzle_; }
    /// One for each slot of `orbits(size)[orbit]`.
    const std::vector<Piece>& pieces(std::size_t orbit) const { return pieces_.at(orbit); }

    Pattern after(const Algorithm& moves) const;

    /// This pattern, as if the stickers that are "?" on `mask` had been peeled off the solved cube.
    /// Pieces with no stickers left are ignored, and those that now look alike share a number.
    /// Throws `InvalidArgument` if it keeps only some of the pieces that already share one, since
    /// nothing says where those are.
    Pattern masked(const Facelets& mask) const;

    /// In the letters URFDLB, with "?" for each sticker that is ignored.
    Facelets facelets() const;

    bool operator==(const Pattern&) const = default;

private:
    Puzzle puzzle_;
    std::vector<std::vector<Piece>> pieces_;
    /// The solved cube, with "?" for the stickers that are ignored.
    Facelets colours_;
};

} // namespace cubist
