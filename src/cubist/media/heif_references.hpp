#pragma once

#include <string>
#include <string_view>

namespace cubist::media {

/// A copy of a HEIF file in which no metadata, thumbnail or auxiliary image refers to the picture.
/// Every byte stays where it was, and the tiles of the picture keep their references.
std::string without_side_references(std::string_view file);

} // namespace cubist::media
