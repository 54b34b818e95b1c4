#pragma once

#include "cubist/vision/arrangement.hpp"

namespace cubist::vision::finder {

/// As `face_difference`, but with room for more change of light where that is safe.
float repeat_difference(const FaceSamples& a, const FaceSamples& b);

} // namespace cubist::vision::finder
