#pragma once

// A machine acts in fixed space, and a solution names the cube's own faces. Three words join them:
//
//   A grip is one of the 24 ways in which the cube can lie in the machine.
//   A stance is a state of the machine together with a grip.
//   A leg is a quickest way from a stance to make one turn of the cube's own faces.
//
// On CUBOTino, with the cube upright, one leg for F is "flip, close the cover, turn the holder".

#include "cubist/robot/planning/model.hpp"
#include "cubist/solve/steps.hpp"

#include <span>

namespace cubist::robot::planning {

inline constexpr int grip_count = 24;

/// `held` takes the cube's own directions to those of the machine. The upright cube has grip 0.
int grip_of(const Matrix& held);

constexpr int stance_of(int state, int grip) { return state * grip_count + grip; }
constexpr int state_in(int stance) { return stance / grip_count; }
constexpr int grip_in(int stance) { return stance % grip_count; }

/// Moves as the cube feels them. Its centres give its faces their names, and on a 2x2x2 the corner
/// that starts at DBL does.
struct OwnTurns {
    /// Neighbours are about different axes.
    std::vector<AxisTurn> turns;
    /// After the moves.
    int grip = 0;
};

OwnTurns own_turns(int size, const Algorithm& moves, int grip = 0);

struct Leg {
    int stance = 0;
    /// For `Legs::actions`.
    int way = 0;
    Time time{};
};

/// The legs of a mechanism, from the start, from its camera's state, and from wherever a leg ends.
class Legs {
public:
    /// Throws `LimitExceeded` if there are too many.
    explicit Legs(const Model& model);

    int stance_count() const { return static_cast<int>(legs_.size()) / AxisTurn::count; }
    /// Each ends with an action that turns a layer. With a turn that is nothing, they are the ways
    /// to reach another stance and leave the cube's position as it is.
    std::span<const Leg> from(int stance, AxisTurn turn) const { return legs_[slot(stance, turn)]; }
    const Route& actions(int way) const { return ways_[way]; }

private:
    static int slot(int stance, AxisTurn turn) {
        return stance * AxisTurn::count + (turn.is_nothing() ? 0 : turn.id());
    }

    void join_legs(int stance, AxisTurn turn);

    std::vector<std::vector<Leg>> legs_;
    std::vector<Route> ways_;
};

} // namespace cubist::robot::planning
