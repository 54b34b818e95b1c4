#pragma once

#include "cubist/cube/random.hpp"
#include "cubist/solve/step/generators.hpp"
#include "cubist/solve/step/goal.hpp"

namespace cubist::step {

/// All that some turns can do, as a chain of stabilisers (Schreier and Sims), with the slots in the
/// order that suits one goal.
///
/// Level k stands for the members that leave the first k slots alone. It holds one of them for each
/// way to fill the next slot, so choosing one from each level in turn fills the slots one by one,
/// and gives each member once.
class Group {
public:
    /// Whether it has only the orbits that the goal asks something of. That is quicker to make.
    enum class Scope { Goal, WholeCube };

    Group(const Generators& generators, const StepGoal& goal, Scope scope);

    /// False only if no member takes the cube to the goal. With many pieces that look alike, the
    /// proof can be too long, and it then says true.
    bool may_reach(const Position& cube, const StepGoal::Allowed& goal) const;

    struct Sample {
        Position member;
        /// It was drawn with a chance in proportion to one over this.
        double choices = 1;
    };
    /// A member that meets the goal, with each slot filled at random. Nothing if that leads to a
    /// slot that cannot be filled. It needs `Scope::WholeCube`.
    std::optional<Sample> sample(const StepGoal::Allowed& goal, Random& random) const;

    /// The number of members.
    double order() const;

private:
    struct Level {
        int orbit = 0;
        int ways = 1;
        /// The first of the slot's places.
        int place = 0;
        std::vector<Position> generators;
        std::vector<Position> fillings;
        std::vector<Position> inverse_fillings;
        /// For each place, the filling that takes this level's there, or -1.
        std::array<int, most_places> filling_to{};

        /// The fillings that bring an allowed piece to the slot. `so_far` is a cube's inverse.
        std::uint32_t allowed_fillings(const Position& so_far, const StepGoal::Allowed& goal) const;
    };

    void add_generator(std::size_t level, const Position& generator);
    void add_member(std::size_t level, const Position& member);
    bool is_product(std::size_t first_level, Position position) const;
    bool may_fill(std::size_t level, const Position& so_far, const StepGoal::Allowed& goal,
                  int& patience) const;

    int size_;
    std::vector<Level> levels_;
};

} // namespace cubist::step
