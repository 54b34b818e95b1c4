#pragma once

#include <algorithm>
#include <cstddef>

namespace cubist::step {

/// Calls `use(i, address_of(i))` for each i below `count`, having asked memory for that address a
/// while before. A processor drops requests that all come at once, so they are spread out.
template <class AddressOf, class Use>
void with_lookahead(std::size_t count, AddressOf address_of, Use use) {
    constexpr std::size_t ahead = 32;
    for (std::size_t i = 0; i < std::min(ahead, count); ++i) {
        __builtin_prefetch(address_of(i));
    }
    for (std::size_t i = 0; i < count; ++i) {
        __builtin_prefetch(address_of(std::min(i + ahead, count - 1)));
        use(i, address_of(i));
    }
}

} // namespace cubist::step
