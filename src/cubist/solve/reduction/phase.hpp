#pragma once

#include "cubist/solve/reduction/indexing.hpp"

#include <string>

namespace cubist::reduction {

/// A table of how far one or two coordinates are from the goal. costs.hpp says what it holds.
struct Estimate {
    /// The coordinates, by their places in the phase's list. They are the same if there is one.
    std::size_t first = 0;
    std::size_t second = 0;
    std::unique_ptr<Indexing> indexing;
    std::vector<std::uint32_t> goals;
    double weight = 1;
    const std::uint8_t* costs = nullptr;
};

/// One way to hold a cube and name its colours. A phase has one goal, and tries it on each.
class Variant {
public:
    /// The colours are renamed after the rotation, and then again by `renaming`.
    Variant(const Matrix& rotation, const Matrix& renaming);

    /// For a cube of any size.
    Stickers of(const Stickers& cube) const {
        return cube.after(sources_[cube.size()]).recoloured(colours_);
    }
    const FaceMap& grip() const { return grip_; }

private:
    std::array<StickerSources, Puzzle::largest + 1> sources_;
    FaceMap grip_;
    FaceMap colours_;
};

/// What else a phase is free to choose, since pairing edges does not need them in any one place.
enum class Choice {
    None,
    HighWings, ///< Which wing of each edge goes to a high place: 2,048 ways.
    FourEdges, ///< Which four edges to pair: 495 ways.
};

/// The coordinates of some cubes: a list of values for each coordinate.
using Columns = std::vector<std::vector<Value>>;

/// One step of a reduction: its moves, and a goal at which every estimate is 0.
struct Phase {
    static constexpr std::size_t most_choices = 2048;

    std::string name;
    int size = 0;
    Generators moves;
    std::vector<std::unique_ptr<Coordinate>> coordinates;
    std::vector<Estimate> estimates;
    std::vector<Variant> variants;
    Choice choice = Choice::None;

    /// Writes the coordinates of a cube for each choice, and returns how many those are. There
    /// are none if the phase's moves cannot solve the cube.
    std::size_t read(const Stickers& cube, Columns& columns) const;
    /// Writes the sum of the estimates for each of the first `count` cubes. `entries` is scratch.
    void estimate(const Columns& columns, std::size_t count, std::uint32_t* entries,
                  std::uint16_t* costs) const;
};

/// A phase at its place in the reduction of some size, which may be bigger than its own.
struct Step {
    const Phase* phase = nullptr;
    /// Its beam's width, and how many solutions it hands on, for each unit of effort.
    double width = 1;
    double solutions = 1;
    /// On a bigger cube, how many layers the phase's wide moves turn.
    int wide_depth = 2;
    /// Whether an earlier step has settled the grip, so that only the first variant will do.
    bool keeps_grip = false;

    Stickers view_of(const Stickers& cube) const {
        return cube.size() == phase->size ? cube : cube.reduced_to(phase->size, wide_depth);
    }
    int depth_of(const Generator& move) const { return move.depth == 2 ? wide_depth : move.depth; }
};

} // namespace cubist::reduction
