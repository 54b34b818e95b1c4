#pragma once

// The orders in which programs list a cube's stickers. An order is the six face letters, or "rows".

#include "cubist/cube/facelets.hpp"
#include "cubist/cube/net.hpp"

#include <string>
#include <vector>

namespace cubist {

/// The horizontal net, read row by row across all its faces.
inline constexpr std::string_view by_rows = "rows";

/// The one spelling of an order, which is empty for URFDLB. Throws `InvalidArgument`.
std::string checked_order(std::string_view order);

/// Stickers that were `listed` in a checked order, in the order URFDLB.
Facelets from_order(const Facelets& listed, std::string_view order);
/// The same for a net that was read row by row.
Facelets from_net(const Facelets& listed, NetShape shape);

/// Throws if an order was given in which the stickers are no cube, while in another they are one.
/// Later, the diagnosis would see them reordered, and so name the wrong order.
void check_order_fits(const Facelets& listed, std::string_view order);

/// The orders that other programs are known to use.
std::vector<std::string> familiar_orders();
/// All 720.
std::vector<std::string> all_face_orders();

} // namespace cubist
