#pragma once

#include "cubist/cube/algorithm.hpp"

#include <functional>

namespace cubist::step {

/// A solution of a step, for the cube as the user holds it.
struct Found {
    Algorithm moves;
    int length = 0;
    /// As `GoalPlace::place`, or empty for a goal that has only one.
    std::string place;
    /// The colours of the faces that it is on, as in "white" or "green-blue".
    std::string colours;
    /// Whether the moves are for the inverse of the scramble.
    bool is_on_inverse = false;

    /// The moves, in brackets if they are on the inverse.
    std::string text() const {
        return is_on_inverse ? '(' + to_string(moves) + ')' : to_string(moves);
    }
};

/// What a search for a step has found.
struct Report {
    std::optional<Found> best;
    /// The shortest in each place, the shortest first.
    std::vector<Found> by_place;
    /// If this is set beforehand, it is given the list, and `listed` stays empty.
    std::function<void(const Found&)> on_listed;
    std::vector<Found> listed;
    std::uint64_t list_size = 0;
    /// Whether the list or the comparison has all that was asked for.
    bool is_complete = false;
};

} // namespace cubist::step
