#include "cubist/cube/reading/colour_words.hpp"

#include "cubist/cube/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cubist {

std::optional<char> colour_named(std::u32string_view word) {
    constexpr std::array<std::pair<std::string_view, char>, 8> colours{{{"white", 'W'},
                                                                        {"yellow", 'Y'},
                                                                        {"red", 'R'},
                                                                        {"orange", 'O'},
                                                                        {"green", 'G'},
                                                                        {"blue", 'B'},
                                                                        {"black", 'K'},
                                                                        {"purple", 'P'}}};
    const auto same_letter = [](char32_t given, char small) {
        return is_letter(given) && to_lower(static_cast<char>(given)) == small;
    };
    for (const auto& [spelling, symbol] : colours) {
        if (std::equal(word.begin(), word.end(), spelling.begin(), spelling.end(), same_letter)) {
            return symbol;
        }
    }
    return std::nullopt;
}

} // namespace cubist
