#pragma once

#include "connection.hpp"
#include "guards.hpp"
#include "limits.hpp"

namespace cubist::server {

/// Reads one request, and writes its reply. A connection never carries a second, since the unread
/// body of a refused request could pass for one.
void answer_client(Connection& connection, const Limits& limits, const Guards& guards,
                   const Routes& routes);

} // namespace cubist::server
