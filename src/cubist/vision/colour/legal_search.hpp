#pragma once

// The exact search for the cheapest cube, given what each sticker costs in each colour.

#include "cubist/vision/colour/face_arrangement.hpp"

#include <optional>
#include <span>

namespace cubist::vision {

enum class Rules {
    Legal,       ///< Every piece once, with twist, flip and parity right.
    AnyAssembly, ///< Every piece once.
};

struct Reading {
    FaceArrangement arrangement;
    Labels labels;
    float cost = 0;
};

/// The cheapest reading in any of the arrangements, if one costs less than `limit`.
std::optional<Reading> cheapest_reading(int size, const Costs& costs,
                                        std::span<const FaceArrangement> arrangements,
                                        Rules rules = Rules::Legal, float limit = impossible);

/// For each sticker, the cheapest legal reading that colours it otherwise than `best`, if that
/// costs at most `window` more. They come once each, cheapest first, and the runner-up is among
/// them whatever it costs. If that is about level with `best`, the window is narrowed.
std::vector<Reading> rival_readings(int size, const Costs& costs,
                                    std::span<const FaceArrangement> arrangements,
                                    const Reading& best, float window);

float cost_of(const Costs& costs, const Labels& labels);

} // namespace cubist::vision
