#pragma once

#include "cubist/solve/beginner/pattern.hpp"

namespace cubist::beginner {

/// An algorithm that a learner knows by name.
struct Trick {
    std::string_view name;
    std::string_view moves;
};

/// Something to recognise, and what to do about it. Texts go through `teaching::HeldCube::fill_in`.
struct Case {
    Pattern pattern;
    /// The pattern in words, to follow "Turn the top layer until".
    std::string_view sight;
    /// What to do, to be followed by "with the Sune". Empty if lining up is all there is to do.
    std::string_view action;
    Trick trick;
    int times = 1;
};

/// How a learner may move the cube to make a pattern appear, without undoing earlier work.
enum class LiningUp { TurnTop, TurnCube, TurnBoth };

/// A stage as a table: until the goal is reached, carry out the first case that can be lined up.
struct Recipe {
    std::string_view name;
    std::string_view purpose;
    Pattern goal;
    LiningUp lining_up;
    std::vector<Case> cases;
};

/// Turns the cube as the recipe says, and tells how.
Stage follow(const Recipe& recipe, teaching::HeldCube& cube);

} // namespace cubist::beginner
