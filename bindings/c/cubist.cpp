#include "cubist.h"

#include "../common/question.hpp"
#include "context.hpp"
#include "cubist/cube/entropy.hpp"
#include "cubist/tables/cache.hpp"
#include "result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

// NOLINTBEGIN(readability-identifier-naming): the header's names.
struct cubist_context : cubist::c::Context {
    using Context::Context;
};

struct cubist_cancel {
    std::atomic<bool> requested = false;
};
// NOLINTEND(readability-identifier-naming)

namespace cubist::c {
namespace {

static_assert(std::atomic<bool>::is_always_lock_free, "signal handlers request cancelling");

/// Where the options ended in the first version. Later fields must leave this alone.
constexpr std::size_t first_options_size = offsetof(cubist_options, threads) + sizeof(int32_t);
constexpr std::size_t most_options_size = 4096;
constexpr int most_threads = 1024;

void require(bool holds, const std::string& problem) {
    if (!holds) {
        throw Error(ErrorCode::InvalidArgument, problem);
    }
}

/// The caller's header may be older than this library, or newer.
cubist_options read_options(const cubist_options* given) {
    cubist_options options{};
    if (given == nullptr) {
        return options;
    }
    const std::size_t size = given->struct_size;
    require(size >= first_options_size && size <= most_options_size,
            "struct_size must be sizeof(cubist_options)");
    const std::size_t known = std::min(size, sizeof options);
    const auto* bytes = reinterpret_cast<const char*>(given);
    require(std::all_of(bytes + known, bytes + size, [](char byte) { return byte == 0; }),
            "an option is set that Cubist " CUBIST_VERSION " does not have");
    std::memcpy(&options, given, known);
    require(options.max_length >= 0, "max_length cannot be negative");
    require(options.milliseconds >= 0, "milliseconds cannot be negative");
    require(options.threads >= 0 && options.threads <= most_threads,
            fmt::format("threads must be from 0 to {}", most_threads));
    return options;
}

std::optional<int> read_size(int size) {
    require(size == 0 || size == 2 || size == 3, "size must be 2, 3, or 0 for the default");
    return size == 0 ? std::nullopt : std::optional(size);
}

std::string_view cube_text(const char* cube) {
    require(cube != nullptr, "the cube is NULL");
    return cube;
}

std::string one_text(std::vector<std::string> warnings) {
    std::erase(warnings, "");
    return fmt::format("{}", fmt::join(warnings, "\n"));
}

Success solve(Context* context, const char* text, const cubist_options& given) {
    require(context != nullptr, "the context is NULL");
    const Method& method = given.method == nullptr ? methods().front() : find_method(given.method);
    const Metric metric =
        given.metric == nullptr ? Metric::Htm : bindings::read_metric(given.metric);
    const auto target =
        given.target == nullptr ? std::nullopt : std::optional<std::string>(given.target);
    auto [stickers, cube, options] =
        bindings::read_question(method, cube_text(text), target, read_size(given.size), {});
    options.threads = given.threads;
    options.cancel = given.cancel == nullptr ? nullptr : &given.cancel->requested;
    if (given.max_length > 0) {
        options.max_length = given.max_length;
    }
    if (given.milliseconds > 0) {
        options.time = std::chrono::milliseconds(given.milliseconds);
    }
    std::vector<std::string> warnings;
    const Solver& solver =
        context->solver(method, metric, cube.size(),
                        {.threads = options.threads, .cancel = options.cancel}, warnings);
    const Solution solution = solver.solve(cube, options);
    warnings.push_back(solution.note);
    return {cube.facelets().str(), to_string(solution.moves), solution.length, solution.optimal,
            one_text(warnings)};
}

Success scramble(Context* context, int size, const std::uint64_t* seed) {
    require(context != nullptr, "the context is NULL");
    const int layers = read_size(size).value_or(3);
    Random random = seed == nullptr ? unseeded_random() : Random(*seed);
    std::vector<std::string> warnings;
    const Algorithm moves = context->scrambler(layers, warnings)(random);
    return {Facelets(layers).after(moves).str(), to_string(moves), length(moves), false,
            one_text(warnings)};
}

} // namespace
} // namespace cubist::c

const char* cubist_version(void) { return CUBIST_VERSION; }

cubist_context* cubist_context_new(const char* table_directory) {
    try {
        if (table_directory == nullptr) {
            return new cubist_context(cubist::TableCache::default_directory());
        }
        return *table_directory == 0 ? new cubist_context(std::nullopt)
                                     : new cubist_context(table_directory);
    } catch (...) {
        return nullptr;
    }
}

void cubist_context_free(cubist_context* context) { delete context; }

cubist_cancel* cubist_cancel_new(void) { return new (std::nothrow) cubist_cancel; }

void cubist_cancel_request(cubist_cancel* cancel) {
    if (cancel != nullptr) {
        cancel->requested = true;
    }
}

void cubist_cancel_free(cubist_cancel* cancel) { delete cancel; }

const cubist_result* cubist_solve(cubist_context* context, const char* cube,
                                  const cubist_options* options) {
    using namespace cubist::c;
    return result_of([&] { return solve(context, cube, read_options(options)); });
}

const cubist_result* cubist_scramble(cubist_context* context, int32_t size, const uint64_t* seed) {
    return cubist::c::result_of([&] { return cubist::c::scramble(context, size, seed); });
}

const cubist_result* cubist_check(const char* cube, int32_t size) {
    using namespace cubist::c;
    return result_of([&] {
        const cubist::Cube legal =
            read_cube(cube_text(cube), cubist::InputKind::Detect, read_size(size));
        return Success{.cube = legal.facelets().str()};
    });
}
