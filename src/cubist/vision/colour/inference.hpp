#pragma once

// The likeliest legal cube and its rivals, each with the calibration that suits it best.

#include "cubist/vision/colour/clustering.hpp"
#include "cubist/vision/colour/legal_search.hpp"

namespace cubist::vision {

struct Hypothesis {
    FaceArrangement arrangement;
    Labels labels;
    /// How much less likely it is than the best legal cube, in nats.
    double deficit = 0;
};

struct Findings {
    Hypothesis best;
    /// Legal cubes that colour the stickers otherwise, the likeliest first.
    std::vector<Hypothesis> rivals;
    /// The least deficit of any other legal cube, listed or not.
    double margin = 0;
    /// The best cube with every piece, though perhaps twisted, flipped or swapped.
    Hypothesis assembly;
    /// The colours as they look, with no rules at all.
    Explanation plain;
    double plain_deficit = 0;
    /// The costs under the best cube's calibration, and the stickers that fit no colour there.
    Costs costs;
    std::vector<int> strays;
};

/// Searches the given arrangements; without any, all orders and rotations of the faces.
/// There must be a look.
Findings infer(const Evidence& evidence, std::vector<FaceArrangement> arrangements);
/// The same, with whatever the explainer has calibrated already.
Findings infer(Explainer& explainer, std::vector<FaceArrangement> arrangements);

} // namespace cubist::vision
