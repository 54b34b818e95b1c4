#pragma once

// Stickers' colours as numbers, 0..5 for WRGYOB, and what each choice costs.

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace cubist::vision {

inline constexpr int colour_count = 6;
inline constexpr int white_label = 0;
inline constexpr float impossible = std::numeric_limits<float>::infinity();

/// A colour for each sticker.
using Labels = std::vector<std::uint8_t>;

/// Costs are in nats: minus the natural logarithm of a likelihood. A sticker's least cost is 0.
using ColourCosts = std::array<float, colour_count>;
using Costs = std::vector<ColourCosts>;

/// Each sticker's cheapest colour.
Labels cheapest_labels(const Costs& costs);

/// The cheapest labels that use each colour equally often. The count is a multiple of six.
Labels equal_shares(const Costs& costs);

/// The same among the corners', the edges' and the centres' stickers of six faces. That holds
/// however the faces are ordered and turned.
Labels balanced_labels(int size, const Costs& costs);

/// No other balanced labels cost less than this much more, so neither does any other cube. That
/// holds only if it is positive: otherwise some are as cheap as these.
float cheapest_recolouring(int size, const Costs& costs, const Labels& labels);

/// Whether they differ only in the colours' names.
bool same_but_for_names(const Labels& a, const Labels& b);

} // namespace cubist::vision
