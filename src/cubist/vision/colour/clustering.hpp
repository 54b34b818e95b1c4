#pragma once

// Sorts stickers into six colours, before the pieces are considered.

#include "cubist/vision/colour/calibration.hpp"

#include <deque>
#include <functional>

namespace cubist::vision {

/// Labels, with the calibration that suits them and the costs that follow from it.
struct Explanation {
    Labels labels;
    Calibration calibration;
    Costs costs;
};

/// Explains each labelling once, however often it comes up.
class Explainer {
public:
    explicit Explainer(const Evidence& evidence) : evidence_(evidence) {}

    const Evidence& evidence() const { return evidence_; }
    const Explanation& explain(const Labels& labels);
    /// Labels and calibrates in turn, for as long as the surprise falls.
    const Explanation& settle(const Costs& start, const std::function<Labels(const Costs&)>& label);

private:
    const Evidence& evidence_;
    std::deque<Explanation> known_;
};

/// Balanced labellings that different starts lead to, the likeliest first.
std::vector<const Explanation*> find_clusters(Explainer& explainer);

/// The mean of each colour's looks, or the usual colour if it has none.
Palette mean_colours(const Evidence& evidence, const Labels& labels);

} // namespace cubist::vision
