#pragma once

// How six faces fit together as a big cube. Only their outer stickers can tell.

#include "cubist/vision/colour/legal_search.hpp"

namespace cubist::vision::big {

enum class FaceOrder {
    Upright,  ///< The faces are in the order URFDLB, as in a net. Only the scheme is unknown.
    Shuffled, ///< They are in any order and rotation.
};

struct Assemblies {
    /// The cheapest legal cube of each arrangement, the cheapest first. Of equals, the order URFDLB
    /// comes first.
    std::vector<Reading> readings;
    /// False if the search ran out of steps, or left out turns of a face that looks the same in
    /// them.
    bool is_complete = true;
};

/// The arrangements within `window` of the cheapest, if that costs less than `limit`.
Assemblies assemble(int size, const Costs& costs, FaceOrder face_order, float window, float limit);

/// The arrangements in which these very colours make a legal cube, or many of them.
std::vector<FaceArrangement> legal_assemblies(int size, const Labels& labels);

} // namespace cubist::vision::big
