#pragma once

// Faces that were entered or photographed the wrong way up, or in the wrong place.

#include "cubist/cube/facelets.hpp"

namespace cubist {

/// The stickers of one face, a quarter turn clockwise. Those around it stay.
Facelets with_face_rotated(const Facelets& cube, Face face);

/// Some of a 3x3x3's faces, moved to where their centres usually are and rotated until a real cube
/// has them. `indices` move with their stickers. Nothing changes if the faces fit already, or
/// never.
void fit_faces(Facelets& cube, std::vector<int>& indices);

} // namespace cubist
