#pragma once

#include "cubist/cube/algorithm.hpp"

namespace cubist::step {

/// About how long a right-handed cuber takes over some moves, where R or U takes 10. It is a rough
/// model for sorting lists, and its weights are judged, not measured.
int finger_cost(const Algorithm& moves);

} // namespace cubist::step
