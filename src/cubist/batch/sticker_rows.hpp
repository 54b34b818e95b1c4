#pragma once

#include "cubist/batch/lines_ahead.hpp"

namespace cubist {

/// How many of the next lines make one cube's stickers together, as a net or a face on each line
/// does; otherwise 1. `size` only settles which cube the rows make, where they could make several.
std::size_t lines_of_stickers(LinesAhead& ahead, std::optional<int> size);

} // namespace cubist
