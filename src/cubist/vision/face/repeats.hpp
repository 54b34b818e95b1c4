#pragma once

#include "cubist/vision/arrangement.hpp"

namespace cubist::vision::finder {

/// Whether a face has so many colours that no other face of its cube is likely to resemble it.
bool is_distinctive(const FaceSamples& face);

/// As `face_difference`, but with room for more change of light where that is safe.
float repeat_difference(const FaceSamples& a, const FaceSamples& b);

} // namespace cubist::vision::finder
