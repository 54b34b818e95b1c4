#include "cubist/request/dialect.hpp"

#include "cubist/cube/text.hpp"

#include <utility>

namespace cubist::request {

std::string Dialect::spell(std::string_view option) const {
    for (const Renaming& renaming : renamings) {
        if (renaming.option == option) {
            option = renaming.to;
            break;
        }
    }
    if (spelling == Spelling::Flag) {
        return "--" + std::string(option);
    }
    std::string spelt;
    bool is_capital = false;
    for (const char c : option) {
        if (c != '-') {
            spelt += std::exchange(is_capital, false) ? to_upper(c) : c;
        } else if (spelling == Spelling::Snake) {
            spelt += '_';
        } else {
            is_capital = true;
        }
    }
    return spelt;
}

Error Dialect::about(std::string_view option, const Error& error) const {
    const bool is_noun = spelling != Spelling::Flag && option == "target";
    return {error.code(), (is_noun ? "the " : "") + spell(option) + ": " + error.what(),
            error.details()};
}

} // namespace cubist::request
