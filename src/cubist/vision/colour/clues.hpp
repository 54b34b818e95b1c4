#pragma once

// What someone must look at on their cube to find it among several.

#include "cubist/vision/scan.hpp"

namespace cubist::vision {

/// Fills in `look_at`, `differing`, and the clues of the first `count` candidates. Those must be
/// different cubes that are held alike.
void add_clues(Scan& scan, std::size_t count);

} // namespace cubist::vision
