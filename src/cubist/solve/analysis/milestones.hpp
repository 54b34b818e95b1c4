#pragma once

// The states that CFOP and Roux pass through, whatever the colour and the grip.

#include "cubist/solve/analysis/analysis.hpp"
#include "cubist/solve/step/goal.hpp"

namespace cubist::analysis {

/// Each method's are in the order in which it reaches them.
enum class Milestone {
    Nothing,
    Cross,
    OnePair,
    TwoPairs,
    ThreePairs,
    F2l,
    Oll,
    Pll, ///< But for a turn of U.
    FirstBlock,
    SecondBlock,
    Cmll,
    Solved,
};

Milestone next_milestone(SpeedMethod method, Milestone reached);
/// How many corners and edges it has solved. Orienting the last layer counts as half of its eight.
int pieces_solved_at(Milestone milestone);

/// One bit for each of `pair_slots`.
using PairSet = unsigned;
inline constexpr std::array<std::string_view, 4> pair_slots{"FR", "FL", "BL", "BR"};
inline constexpr PairSet all_pairs = 0b1111;

// Goals are for a cube that is held upright: with the cross on D, or the first block at L and D.

const step::StepGoal& cross_with(PairSet pairs);
/// For `F2l` and those after it.
const step::StepGoal& goal_of(Milestone milestone);

/// One of the 24 ways to turn the whole cube.
struct Grip {
    Algorithm rotation;
    step::Position effect;
};

/// By the length of their rotations, so the first leaves the cube as it is.
const std::vector<Grip>& grips();

/// A method with a choice of colours: those that are on D and L when the cube is upright.
class Frame {
public:
    /// `colours` is the rotation that makes a solved cube upright.
    Frame(SpeedMethod method, const step::Position& colours);

    SpeedMethod method() const { return method_; }
    /// The colour that belongs on a face of the upright cube, as the face where it began.
    Face colour_on(Face face) const;

    /// The cube after a rotation, with its colours renamed after their faces on the upright cube.
    step::Position seen(const step::Position& cube, const Grip& grip) const;
    /// The rotation that makes it upright: by its centres for CFOP, and for Roux, whose M slice is
    /// loose, by the first block's bottom edge.
    const Grip& upright_grip(const step::Position& cube) const;
    step::Position upright(const step::Position& cube) const {
        return seen(cube, upright_grip(cube));
    }

    Milestone milestone(const step::Position& cube) const;
    /// Those that are solved, whether or not the cross is.
    PairSet pairs(const step::Position& cube) const;

private:
    SpeedMethod method_;
    Facelets solved_upright_;
    step::Position renaming_;
};

} // namespace cubist::analysis
