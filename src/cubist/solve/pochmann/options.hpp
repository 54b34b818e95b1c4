#pragma once

// Reading the method's options. A bad value throws `InvalidArgument`.

#include "cubist/solve/pochmann/lettering.hpp"
#include "cubist/solve/settings.hpp"

namespace cubist::pochmann {

Lettering read_lettering(const SolverSettings& settings);

/// The buffer sticker, if one was chosen.
std::optional<int> read_buffer(const SolverSettings& settings, PieceKind kind,
                               const Lettering& lettering);

/// The stickers at which to start a new cycle: those chosen, and then all in Speffz order.
teaching::Stickers read_break_order(const SolverSettings& settings, PieceKind kind,
                                    const Lettering& lettering);

} // namespace cubist::pochmann
