#pragma once

#include "cubist/cube/input.hpp"

namespace cubist {

/// The stickers or moves inside a link, a list or a labelled line, and what that says about them.
struct Content {
    std::string text;
    /// Such as "the link", for messages. It is empty if `text` stands where it did in the input.
    std::string source;
    InputKind kind = InputKind::Detect;
    std::optional<int> size;
    /// Whether stickers are now in the order URFDLB, whatever the user says of other texts.
    bool has_own_order = false;
    std::vector<std::string> notes;
};

} // namespace cubist
