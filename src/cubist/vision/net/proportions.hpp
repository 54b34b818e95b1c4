#pragma once

// Where nothing divides the stickers, two sevenths of a face can pass for a third. Only a close
// measure of where its colours change tells them apart.

#include "cubist/vision/net/outline.hpp"

#include <optional>

namespace cubist::vision {

/// The smallest size that fits the changes of colour clearly better than the outline's own, if any.
std::optional<int> size_by_proportions(const Image& image, const Outline& outline);

/// Whether they fit another size about as well as the outline's own, or better.
bool fits_another_size(const Image& image, const Outline& outline);

} // namespace cubist::vision
