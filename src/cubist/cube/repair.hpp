#pragma once

#include "cubist/cube/inspection.hpp"

#include <vector>

namespace cubist {

/// Each way to undo the smallest common mistake that would explain an illegal cube, the likeliest
/// first. The stickers alone cannot tell which of them gives the cube in the user's hand.
std::vector<Repair> smallest_repairs(const Facelets& facelets, const Inspection& inspection);

} // namespace cubist
