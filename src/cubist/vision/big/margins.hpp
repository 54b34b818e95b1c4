#pragma once

// How firmly each sticker's colour is settled.

#include "cubist/vision/big/assembly.hpp"

namespace cubist::vision::big {

/// For each sticker, in nats: every legal cube that colours it otherwise than the cheapest reading
/// costs at least this much more. `window` is the one that the assemblies were found with.
std::vector<float> sticker_margins(int size, const Costs& costs, const Assemblies& assemblies,
                                   float window);

} // namespace cubist::vision::big
