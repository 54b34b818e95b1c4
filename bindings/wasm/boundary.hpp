#pragma once

// How JavaScript calls in. Arguments are numbers, C strings and the addresses of objects. Every
// result is JSON that the caller frees: {"value": ...} or {"error": ...}.

#include "cubist/request/answer.hpp"

#include <emscripten/emscripten.h>

#define CUBIST_EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

namespace cubist::wasm {

using request::Json;

inline Json error_json(const Error& error) { return error_fields(error, request::Blanks::Written); }

/// How JavaScript holds an object, or finds bytes in the module's memory.
inline Json address_of(const void* object) { return reinterpret_cast<std::size_t>(object); }

/// JavaScript passes 0 for a cube of either size.
inline std::optional<int> size_or_any(int size) {
    return size == 0 ? std::nullopt : std::optional(size);
}

char* value_reply(const Json& value);
/// For the exception that is being handled.
char* error_reply();

/// Runs `action`, which gives something that makes a `Json`, or nothing.
template <class Action> char* reply(Action action) {
    try {
        if constexpr (std::is_void_v<decltype(action())>) {
            action();
            return value_reply({});
        } else {
            return value_reply(action());
        }
    } catch (...) {
        return error_reply();
    }
}

} // namespace cubist::wasm
