#pragma once

#include "cubist/solve/reduction/candidate.hpp"

namespace cubist::reduction {

/// Reduced cubes that are a few moves from this one, shortest first. There may be none.
///
/// A few wide turns leave most neighbouring stickers alike, so a small beam that counts the pairs
/// that differ can undo them. The phases would take the long way round.
std::vector<Candidate> mended(const Stickers& cube);

} // namespace cubist::reduction
