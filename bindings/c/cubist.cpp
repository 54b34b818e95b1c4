#include "cubist.h"

#include "commands.hpp"
#include "cubist/tables/cache.hpp"

#include <algorithm>
#include <cstring>

// NOLINTNEXTLINE(readability-identifier-naming): the header's name.
struct cubist_cancel {
    std::atomic<bool> requested = false;
};

namespace cubist::c {
namespace {

static_assert(std::atomic<bool>::is_always_lock_free, "signal handlers request cancelling");

/// Where the options ended in the first version. Later fields must leave this alone.
constexpr std::size_t first_options_size = offsetof(cubist_options, threads) + sizeof(int32_t);
constexpr std::size_t most_options_size = 4096;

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
    return options;
}

request::Request request_for(request::Command command, const cubist_options& options) {
    request::Request request{command};
    const auto set_text = [&](std::string_view name, const char* text) {
        if (text != nullptr) {
            request.set(name, {text});
        }
    };
    const auto set_number = [&](std::string_view name, int number) {
        if (number != 0) {
            request.set(name, {std::to_string(number), request::Value::Type::Number});
        }
    };
    set_text("method", options.method);
    set_text("metric", options.metric);
    set_text("target", options.target);
    set_number("size", options.size);
    set_number("max_length", options.max_length);
    set_number("threads", options.threads);
    require(options.milliseconds >= 0, "milliseconds cannot be negative");
    if (options.milliseconds > 0) {
        request.set("time", {std::to_string(options.milliseconds) + "ms"});
    }
    for (const cubist_setting* setting = options.settings;
         setting != nullptr && setting->name != nullptr; ++setting) {
        require(setting->value != nullptr,
                std::string("the value of ") + setting->name + " is NULL");
        set_text(setting->name, setting->value);
    }
    return request;
}

Fields run_with(request::Command command, const char* text, cubist_context* context,
                const cubist_options& options) {
    return run(request_for(command, options), text, context,
               options.cancel == nullptr ? nullptr : &options.cancel->requested);
}

} // namespace
} // namespace cubist::c

using cubist::request::Command;

const char* cubist_version(void) { return CUBIST_VERSION; }

cubist_context* cubist_context_new(const char* table_directory) {
    try {
        if (table_directory == nullptr) {
            return new cubist_context{cubist::TableCache::default_directory()};
        }
        return *table_directory == 0 ? new cubist_context : new cubist_context{table_directory};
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

const cubist_result* cubist_run(cubist_context* context, const char* command, const char* text,
                                const cubist_options* options) {
    using namespace cubist::c;
    return result_of([&] {
        require(command != nullptr, "the command is NULL");
        return run_with(cubist::request::find_command(command), text, context,
                        read_options(options));
    });
}

const cubist_result* cubist_solve(cubist_context* context, const char* cube,
                                  const cubist_options* options) {
    return cubist_run(context, "solve", cube, options);
}

const cubist_result* cubist_scramble(cubist_context* context, int32_t size, const uint64_t* seed) {
    using namespace cubist::c;
    return result_of([&] {
        cubist::request::Request request = request_for(Command::Scramble, {.size = size});
        request.seed = seed == nullptr ? std::nullopt : std::optional(*seed);
        return run(request, nullptr, context, nullptr);
    });
}

const cubist_result* cubist_check(const char* cube, int32_t size) {
    using namespace cubist::c;
    return result_of([&] { return run_with(Command::Check, cube, nullptr, {.size = size}); });
}
