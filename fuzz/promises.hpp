#pragma once

// What the targets share.

#include "cubist/cube/error.hpp"
#include "support/files.hpp"

#include <algorithm>

namespace cubist::fuzz {

inline void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error(std::string("broken promise: ") + promise);
    }
}

/// What `read` gives, or nothing if it throws an `Error` with one of these codes.
template <class Read>
auto unless_refused(std::initializer_list<ErrorCode> codes, Read read)
    -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        if (std::find(codes.begin(), codes.end(), error.code()) == codes.end()) {
            throw;
        }
        return std::nullopt;
    }
}

/// For parsers that take a path.
inline std::filesystem::path file_with(const std::string& name, std::string_view content) {
    static const testing::ScratchDirectory directory;
    // Some file systems flush a file that is written over.
    std::filesystem::remove(directory / name);
    testing::write_file(directory / name, content);
    return directory / name;
}

/// The text up to the next `separator`, which is taken off with it.
inline std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

inline bool is_printable(std::string_view message) {
    return std::none_of(message.begin(), message.end(),
                        [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
}

} // namespace cubist::fuzz
