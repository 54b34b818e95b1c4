#pragma once

// Faces that were entered or photographed the wrong way up, or in the wrong place.

#include "cubist/cube/facelets.hpp"

namespace cubist {

/// The stickers of one face, a quarter turn clockwise. Those around it stay.
Facelets with_face_rotated(const Facelets& cube, Face face);

Facelets with_faces_swapped(Facelets cube, Face first, Face second);

/// The cube as a mirror shows it: left and right change places.
Facelets mirror_image(const Facelets& cube);

/// Some of a 3x3x3's faces, moved to where their centres usually are and rotated until a real cube
/// has them. `indices` move with their stickers. Nothing changes if the faces fit already, or
/// never.
void fit_faces(Facelets& cube, std::vector<int>& indices);

} // namespace cubist
