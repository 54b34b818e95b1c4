#pragma once

// Values as programs print them. A JSON library would refuse most of these: Python's single
// quotes and tuples, JavaScript's bare keys, and NumPy's arrays without commas.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubist {

struct Literal {
    enum class Type { Word, String, List, Object };

    /// A word is anything without quotes, such as a number.
    Type type = Type::Word;
    /// Of a word or a string.
    std::string text;
    /// Of a list or an object.
    std::vector<Literal> items;
    /// Its name in the object that holds it, in small letters.
    std::string key;
    /// As it was written, within the text that was parsed.
    std::string_view written;

    /// Null if there is none.
    const Literal* field(std::string_view wanted) const;
};

/// Whether the text opens an object, or a list of strings or objects. A commutator does not.
bool starts_like_literal(std::string_view text);

/// Nothing, unless the whole text is one value.
std::optional<Literal> parse_literal(std::string_view text);

} // namespace cubist
