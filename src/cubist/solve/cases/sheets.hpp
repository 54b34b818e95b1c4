#pragma once

// The three lists of cases. Everything else about a case is derived from its algorithm.

#include <span>
#include <string_view>

namespace cubist::cases {

struct SheetRow {
    std::string_view group;
    std::string_view name;
    std::string_view algorithm;
};

/// By number, from 1. The names are nicknames.
std::span<const SheetRow> oll_sheet();
std::span<const SheetRow> pll_sheet();
/// A group has one way for the corners to be twisted, and a name says how their colours lie.
std::span<const SheetRow> cmll_sheet();

} // namespace cubist::cases
