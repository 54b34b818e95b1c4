#pragma once

// Where a net's columns lie, or its rows. The two are found apart, so cells need not be square.

#include <optional>
#include <span>
#include <vector>

namespace cubist::vision {

/// A blob's extent along one axis.
struct Interval {
    double start = 0;
    double length = 0;
};

/// Endless faces of `size` stickers. Cell 0 is the first of some face, and cells may be negative.
struct Lattice {
    int size = 3;
    double origin = 0; ///< Where cell 0's sticker starts.
    double width = 0;  ///< Of a sticker.
    double pitch = 0;  ///< From sticker to sticker in a face.
    double period = 0; ///< From face to face.
    double fit = 0;    ///< About how many intervals it explains.

    int face_of(int cell) const { return (cell >= 0 ? cell : cell - size + 1) / size; }
    double start(int cell) const {
        return origin + face_of(cell) * period + (cell - face_of(cell) * size) * pitch;
    }
    /// The first and last cell of an interval that starts and ends where stickers do.
    std::optional<std::pair<int, int>> cells_of(Interval interval) const;
};

/// A way to take a seed for stickers.
struct Cut {
    double width = 0;
    double pitch = 0;
    int stickers = 1;
};

/// The seed is one sticker, with the next `spacing` further on if that is known; or it is up to
/// `most_stickers`, which have no borders between them.
std::vector<Cut> cuts_of(Interval seed, std::optional<double> spacing, int most_stickers);

/// The lattices that explain the intervals best, and in whose face 0 the seed starts.
std::vector<Lattice> fit_lattices(int size, Interval seed, std::span<const Cut> cuts,
                                  std::span<const Interval> intervals);

} // namespace cubist::vision
