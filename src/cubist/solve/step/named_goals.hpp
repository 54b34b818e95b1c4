#pragma once

#include "cubist/solve/step/goal.hpp"

#include <span>

namespace cubist::step {

/// A goal that cubers have a name for, in its usual place.
struct NamedGoal {
    std::string_view name;
    StepGoal (*make)(int size);
    /// The faces that say where it lies, in groups that a rotation may reorder within. The first
    /// is what it is said to be on: "D FR" is on D, at the slot FR.
    std::string_view place;
    /// Its smallest and largest cube.
    int smallest = 3;
    int largest = 3;
    /// Whether any of the four slots round D will do, unless the user says where.
    bool has_any_slot = false;
};

std::span<const NamedGoal> named_goals();
/// Capitals and hyphens do not matter. Null if there is none.
const NamedGoal* find_goal(std::string_view name);
/// There must be one of this name.
StepGoal goal_called(std::string_view name, int size = 3);

/// One of the places where a goal can be made.
struct GoalPlace {
    /// The rotation that would bring it to the usual place.
    Algorithm grip;
    /// As in `NamedGoal::place`, for the cube as it is held.
    std::string place;
};

/// Each once, the usual one first.
std::vector<GoalPlace> places_of(const NamedGoal& goal);

/// "xcross" from "X-Cross": only its letters and digits, in lower case.
std::string plain_name(std::string_view name);

} // namespace cubist::step
