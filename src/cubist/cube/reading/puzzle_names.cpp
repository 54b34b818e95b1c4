#include "cubist/cube/reading/puzzle_names.hpp"

#include "cubist/cube/reading/cells.hpp"
#include "cubist/cube/text.hpp"

#include <algorithm>
#include <array>

namespace cubist {

std::optional<int> size_named(std::string_view puzzle) {
    std::string digits = lowered(puzzle);
    const bool has_crosses = digits.size() > 2 && digits[1] == 'x';
    if (has_crosses) {
        std::erase(digits, 'x');
    }
    // A fourth digit starts the name of a kind of scramble, as in csTimer's "2223".
    digits.resize(std::min<std::size_t>(leading_digits(digits), 3));
    const bool is_cubic = digits.size() >= (has_crosses ? 2 : 3) && digits[0] >= '2' &&
                          digits.find_first_not_of(digits[0]) == std::string::npos;
    return is_cubic ? std::optional(digits[0] - '0') : std::nullopt;
}

bool names_a_puzzle(std::string_view puzzle) {
    constexpr std::array<std::string_view, 15> others{"pyr",    "skewb", "skb",  "sq1",  "sqr",
                                                      "square", "clock", "clk",  "mega", "mgm",
                                                      "minx",   "fto",   "kilo", "klm",  "redi"};
    const std::string lower = lowered(puzzle);
    return size_named(puzzle) ||
           std::any_of(others.begin(), others.end(),
                       [&](std::string_view start) { return lower.starts_with(start); });
}

std::optional<int> size_of_cube_named(std::string_view puzzle) {
    const std::optional<int> size = size_named(puzzle);
    if (!size && names_a_puzzle(puzzle)) {
        throw Error(ErrorCode::BadNotation, "this scramble is for a puzzle that is not a cube");
    }
    return size;
}

} // namespace cubist
