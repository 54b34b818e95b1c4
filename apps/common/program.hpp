#pragma once

#include "console.hpp"

#include <functional>

namespace cubist::cli {

/// The whole of a program's `main`: runs `body`, reports what it throws, and gives the status.
int run_program(int argc, const char* const* argv, const std::function<Exit(const Console&)>& body);

/// An error in the arguments, which ends even a batch.
struct RefusedArgument {
    Error error;
    /// The argument, if the report can point into it.
    std::string text;
};

/// Gives `read(text)`, or throws `RefusedArgument`. `role` starts the message, if there is one.
template <class Read>
auto read_argument(const std::string& text, std::string_view role, Read read) {
    try {
        return read(text);
    } catch (const Error& error) {
        throw RefusedArgument{{error.code(), std::string(role) + error.what(), error.details()},
                              text};
    }
}

} // namespace cubist::cli
