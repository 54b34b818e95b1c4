#pragma once

#include "cubist/request/request.hpp"
#include "cubist/request/solvers.hpp"
#include "result.hpp"

#include <filesystem>

// NOLINTNEXTLINE(readability-identifier-naming): the header's name.
struct cubist_context {
    /// Without one, tables are not stored.
    std::optional<std::filesystem::path> folder;
    cubist::request::Solvers solvers;
};

namespace cubist::c {

/// Throws `InvalidArgument` with `problem`, unless the condition holds.
void require(bool holds, const std::string& problem);

/// Carries out the request. It refuses a null `context` or `text` only if the command needs one.
Fields run(const request::Request& request, const char* text, cubist_context* context,
           const std::atomic<bool>* cancel);

} // namespace cubist::c
