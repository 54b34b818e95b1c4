#include "cubist/cube/reading/literal.hpp"

#include "cubist/cube/algorithm.hpp"
#include "cubist/cube/text.hpp"

#include <algorithm>
#include <charconv>

namespace cubist {
namespace {

/// Each function takes what it reads from the front of the text, and is false if it cannot.
class LiteralParser {
public:
    explicit LiteralParser(std::string_view text) : rest_(text) {}

    std::optional<Literal> whole() {
        Literal literal;
        const bool is_read = value(literal, 0);
        skip(separators);
        return is_read && rest_.empty() ? std::optional(std::move(literal)) : std::nullopt;
    }

private:
    static constexpr std::string_view spaces = " \t\r\n";
    static constexpr std::string_view separators = " \t\r\n,;";

    /// Whether there were any.
    bool skip(std::string_view characters) {
        const std::size_t count = std::min(rest_.find_first_not_of(characters), rest_.size());
        rest_.remove_prefix(count);
        return count > 0;
    }

    bool accept(char character) {
        const bool found = rest_.starts_with(character);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    bool value(Literal& literal, int depth) {
        skip(spaces);
        const std::string_view start = rest_;
        bool is_read = false;
        if (depth > limits::nesting) {
            return false;
        }
        if (accept('{')) {
            is_read = items(literal, Literal::Type::Object, '}', depth);
        } else if (accept('[') || accept('(')) {
            is_read = items(literal, Literal::Type::List, start[0] == '[' ? ']' : ')', depth);
        } else if (accept('"') || accept('\'')) {
            literal.type = Literal::Type::String;
            is_read = quoted(literal.text, start[0]);
        } else {
            literal.text = rest_.substr(0, rest_.find_first_of(" \t\r\n,;:=[]{}()\"'"));
            rest_.remove_prefix(literal.text.size());
            is_read = !literal.text.empty();
        }
        literal.written = start.substr(0, start.size() - rest_.size());
        return is_read;
    }

    bool items(Literal& literal, Literal::Type type, char close, int depth) {
        literal.type = type;
        skip(spaces);
        for (bool is_separated = true; !accept(close); is_separated = skip(separators)) {
            Literal& item = literal.items.emplace_back();
            const bool has_key = type == Literal::Type::List || key(item.key, depth);
            if (!is_separated || !has_key || !value(item, depth + 1)) {
                return false;
            }
        }
        return true;
    }

    bool key(std::string& text, int depth) {
        Literal literal;
        const bool is_read = value(literal, depth + 1);
        text = lowered(literal.text);
        skip(spaces);
        return is_read && (accept(':') || accept('='));
    }

    bool quoted(std::string& text, char close) {
        while (!accept(close)) {
            const bool is_escaped = accept('\\');
            if (rest_.empty()) {
                return false;
            }
            const char character = rest_[0];
            rest_.remove_prefix(1);
            if (is_escaped && character == 'u') {
                escaped_units(text);
            } else {
                const std::size_t control = std::string_view("ntr").find(character);
                text += is_escaped && control < 3 ? "\n\t\r"[control] : character;
            }
        }
        return true;
    }

    /// What follows "\u": four digits, and four more for the second half of a pair.
    void escaped_units(std::string& text) {
        std::u16string units(1, hexadecimal_unit());
        if (starts_utf16_pair(units[0]) && rest_.starts_with("\\u")) {
            rest_.remove_prefix(2);
            units += hexadecimal_unit();
        }
        append_utf16(text, units);
    }

    char16_t hexadecimal_unit() {
        const std::string_view digits = rest_.substr(0, 4);
        unsigned unit = replacement_character;
        const char* const end =
            std::from_chars(digits.data(), digits.data() + digits.size(), unit, 16).ptr;
        rest_.remove_prefix(end - digits.data());
        return static_cast<char16_t>(unit);
    }

    std::string_view rest_;
};

} // namespace

const Literal* Literal::field(std::string_view wanted) const {
    const auto found = std::find_if(items.begin(), items.end(),
                                    [&](const Literal& item) { return item.key == wanted; });
    return found == items.end() ? nullptr : &*found;
}

bool starts_like_literal(std::string_view text) {
    const std::size_t first = text.find_first_not_of("[( \t\r\n");
    if (first == std::string_view::npos) {
        return text.starts_with('[');
    }
    const bool is_in_list = text.starts_with('[') || text.starts_with('(');
    return text[first] == '{' || (is_in_list && (text[first] == '"' || text[first] == '\''));
}

std::optional<Literal> parse_literal(std::string_view text) { return LiteralParser(text).whole(); }

} // namespace cubist
