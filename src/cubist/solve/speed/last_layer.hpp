#pragma once

// The stages that are done by recognising a case: OLL, PLL and CMLL.

#include "cubist/solve/cases/cases.hpp"
#include "cubist/solve/speed/chain.hpp"
#include "cubist/solve/teaching/held_cube.hpp"

namespace cubist::speed {

/// Lines the case up in each way that fits. Only PLL makes the turn of U that follows.
Link link_for(cases::Set set);

/// Makes the moves that the link gave, and says what they are.
Stage case_stage(cases::Set set, const Algorithm& moves, std::string purpose,
                 teaching::HeldCube& cube);

} // namespace cubist::speed
