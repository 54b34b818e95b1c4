#pragma once

#include "cubist/cube/cubies.hpp"
#include "cubist/solve/move_set.hpp"

#include <vector>

namespace cubist::subgroup {

/// The positions that some turns reach, as a chain of stabilisers (Schreier and Sims).
///
/// Level k stands for the positions that have the first k slots solved. It holds one of them for
/// each way in which they fill the next slot, so every position is a product of one from each
/// level.
class Group {
public:
    /// Only the solved cube.
    Group() = default;
    explicit Group(const MoveSet& moves);

    /// The number of positions. The whole cube's does not fit in 64 bits.
    double order() const;
    bool contains(const Cubies& position) const { return canonical(position) == solved_coset_; }
    /// One position for the whole coset `position * group`.
    Cubies canonical(Cubies position) const;

private:
    struct Level {
        int byte = 0; ///< Of `Cubies`: the slot.
        std::vector<Cubies> generators;
        std::vector<Cubies> fillings;

        const Cubies* filling_like(const Cubies& position) const;
    };

    void add_generator(std::size_t level, const Cubies& generator);
    void add_member(std::size_t level, const Cubies& member);
    bool is_product(std::size_t first_level, Cubies position) const;

    std::vector<Level> levels_;
    Cubies solved_coset_;
};

} // namespace cubist::subgroup
