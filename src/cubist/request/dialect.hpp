#pragma once

#include "cubist/cube/error.hpp"

#include <span>

namespace cubist::request {

/// How one front end differs from the others: in its names, and in the few answers that it gave
/// differently when it was released. Each front end has one of these, as a constant.
struct Dialect {
    enum class Spelling {
        Flag,  ///< --max-length
        Snake, ///< max_length
        Camel, ///< maxLength
    };

    /// An option that goes by another name. Both are written as the table of options writes them.
    struct Renaming {
        std::string_view option;
        std::string_view to;
    };

    Spelling spelling = Spelling::Snake;
    std::span<const Renaming> renamings;
    /// Whether a target's stickers say which size a scramble is of. If not, it is refused for a
    /// cube of another size.
    bool target_sets_size = false;
    /// Whether a solution's cube is in the symbols that were given, not in the letters URFDLB.
    bool keeps_symbols = false;
    /// The code for a cube of a size that the method does not take.
    ErrorCode unsuited_size = ErrorCode::WrongLength;

    /// What this front end's users call an option of the table.
    std::string spell(std::string_view option) const;
    /// The same error, with a message that says which option's cube it is about.
    Error about(std::string_view option, const Error& error) const;
};

inline constexpr Dialect plain_dialect;

} // namespace cubist::request
