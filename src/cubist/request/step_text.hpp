#pragma once

// What users write about steps: goals, masks, places and NISS.

#include "cubist/request/request.hpp"
#include "cubist/solve/step/named_goals.hpp"
#include "cubist/solve/teaching/palette.hpp"

namespace cubist::request {

/// One or the other. With no `goal` in the request, it is the solved cube by its name.
struct GoalChoice {
    const step::NamedGoal* named = nullptr;
    std::optional<Facelets> mask;

    bool is(std::string_view name) const { return named != nullptr && named->name == name; }
};

GoalChoice read_goal(const Request& request);

/// The mask that `option` gives, or nothing if the text is more like a name.
std::optional<Facelets> read_mask(const Request& request, std::string_view option,
                                  const std::string& text);
/// Throws `InvalidArgument` if no cube shows it.
step::StepGoal goal_of_mask(const Facelets& mask);

/// The moves that `faces` lists, on a cube of this size.
Algorithm listed_faces(const Request& request, int size);

/// The places that a request's `on` means on a cube of these colours, or else the usual ones.
std::vector<step::GoalPlace> chosen_places(const Request& request, const step::NamedGoal& goal,
                                           const std::vector<step::GoalPlace>& all,
                                           const teaching::Palette& palette);

/// As `read_input`, but moves in brackets are on the inverse: "A (B) C" is the scramble B' A C.
CubeInput read_with_niss(std::string_view text, const ReadOptions& reading);

} // namespace cubist::request
