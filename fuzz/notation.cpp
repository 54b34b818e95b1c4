#include "cubist/cube/facelets.hpp"
#include "promises.hpp"
#include "targets.hpp"

namespace cubist::fuzz {

bool try_notation(std::string_view input) {
    Algorithm moves;
    try {
        moves = parse_algorithm(input);
    } catch (const Error& error) {
        require(is_printable(error.what()), "a message is safe for a terminal");
        if (error.code() != ErrorCode::LimitExceeded) {
            const TextPosition at = error.details().position.value_or(TextPosition{0, 0});
            require(error.code() == ErrorCode::BadNotation && at.line >= 1 && at.column >= 1 &&
                        at.line + at.column <= static_cast<int>(input.size()) + 2,
                    "bad notation has a position in the text");
        }
        return false;
    }
    require(moves.size() <= limits::expanded_moves, "the limit on moves holds");
    // The rest learns nothing more from long repeats, which would only slow it.
    moves.erase(moves.begin() + std::min<std::ptrdiff_t>(std::ssize(moves), 200), moves.end());
    require(parse_algorithm(to_string(moves)) == moves, "printed moves read back");
    require(Facelets().after(moves + inverse(moves)) == Facelets(), "the inverse undoes them");
    const Algorithm simple = simplify(moves);
    require(Facelets().after(simple) == Facelets().after(moves), "simplifying keeps the effect");
    require(simplify(simple) == simple, "simplifying leaves nothing to merge");
    return true;
}

} // namespace cubist::fuzz
