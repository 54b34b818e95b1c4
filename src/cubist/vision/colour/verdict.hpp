#pragma once

// Decides how far a reading can be trusted, and says why.

#include "cubist/vision/colour/inference.hpp"

namespace cubist::vision {

/// The scan, with the faces as `findings.best` lays them out. It leaves `photos` empty.
Scan judge(const Evidence& evidence, const Findings& findings);

/// Whether the faces are too far from every cube, even a wrongly assembled one, for a few misread
/// stickers to explain it.
bool is_far_from_any_cube(const Evidence& evidence, const Findings& findings);

/// If no cube has the scan's colours, gives it the reason and the stickers to blame.
bool mark_if_illegal(Scan& scan);

std::vector<Swatch> swatches(const Evidence& evidence, const Labels& labels);

/// The chance of each sticker's label, by its own colour alone.
std::vector<float> own_confidence(const Costs& costs, const Labels& labels);

/// Stickers with less confidence are marked as doubtful.
inline constexpr float least_confidence = 0.99F;

} // namespace cubist::vision
