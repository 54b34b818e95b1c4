#pragma once

#include "cubist/solve/step/goal.hpp"

namespace cubist::step {

/// One thing that a goal cares about: the set of places where some stickers are. For the cross,
/// each of the four edges is a feature. For EO, one feature has a sticker of every edge.
struct Feature {
    int orbit = 0;
    /// The stickers, by their homes. The goal treats them alike, so they are not told apart.
    PlaceSet homes = 0;
    /// The place that stands for each. If orientation does not matter, it is the first of its slot.
    Places seen_as{};
    /// For each alternative of the goal, the values that it may have there.
    std::vector<std::vector<PlaceSet>> goals;

    PlaceSet value_in(const Position& position) const { return after(homes, position); }
    PlaceSet after(PlaceSet value, const Position& effect) const {
        return image(image(value, effect[orbit]), seen_as);
    }
};

/// Orbit by orbit. A cube that meets the goal has a goal value in each. The converse holds too,
/// except for odd masks, so a search still has to test what it finds.
std::vector<Feature> features_of(const StepGoal& goal);

} // namespace cubist::step
