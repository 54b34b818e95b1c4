#pragma once

// Six faces, in any order and rotation, to a cube.

#include "cubist/vision/sample.hpp"
#include "cubist/vision/scan.hpp"

#include <span>
#include <string>
#include <vector>

namespace cubist::vision {

/// Works out which face each photo is and how it is turned. Where several readings are legal, the
/// order URFDLB, upright as in the net, counts as evidence. With faces missing, repeated or of
/// another size, the scan is incomplete, says which photos (from 1), and keeps the other photos'
/// colours. Throws `InvalidArgument` for more than six photos, or another number of stickers.
Scan arrange_faces(std::span<const FaceSamples> photos, PhotoOrder order = PhotoOrder::Any);

/// Whether two faces that look alike should be blamed for this scan. They may well be two faces of
/// a cube that is sure, or nearly solved.
bool may_hide_a_repeat(const Scan& scan);

/// A quick guess at one face's letters, for a preview. One face says little of the light, so
/// neighbouring hues may be confused, above all if it has only one colour.
std::string guess_colours(const FaceSamples& face);

/// How much two faces differ, in the rotation and light that bring them closest: less than 1 if
/// they look the same. Two faces of a 2x2x2 can really look the same.
float face_difference(const FaceSamples& a, const FaceSamples& b);

} // namespace cubist::vision
