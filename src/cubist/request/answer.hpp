#pragma once

// What each command gives, and its JSON. docs/command-line.md lists the fields.

#include "cubist/cube/error.hpp"
#include "cubist/request/json.hpp"
#include "cubist/request/quantities.hpp"
#include "cubist/solve/search.hpp"

#include <variant>

namespace cubist::step {
struct Report;
} // namespace cubist::step

namespace cubist::request {

/// What the user should know about how a text was read, each in a sentence.
using Notes = std::vector<std::string>;

/// The method that proves its solutions shortest, as every one for the 2x2x2 is.
inline constexpr std::string_view optimal_method = "optimal";
/// The method that solves every cube of more than three layers.
inline constexpr std::string_view reduction_method = "reduction";
/// What answers a request for a goal, a list or other moves than face turns.
inline constexpr std::string_view step_method = "step";

struct Solved {
    /// A big cube is its stickers, in the symbols that were given.
    std::variant<Cube, Facelets> cube;
    /// In the symbols that were given, if the dialect keeps them.
    std::optional<Facelets> stickers;
    std::string_view method;
    Solution solution;
    Seconds time{};
    Notes notes;
    /// Only a step has one. Its best solution is `solution`.
    std::shared_ptr<step::Report> step;

    int size() const;
    /// In the letters of the faces, as the cube is held.
    Facelets facelets() const;
};

struct Scrambled {
    Algorithm moves;
    int size = 3;

    Facelets cube() const { return Facelets(size).after(moves); }
};

struct Checked {
    /// In the symbols that were given.
    Facelets stickers;
    /// Whether some of those had to be worked out.
    bool is_filled_in = false;
    Notes notes;

    bool is_mask() const { return stickers.str().find(Facelets::unknown) != std::string::npos; }
    /// In the letters of the faces, as the cube is held. A mask keeps its symbols.
    Facelets cube() const;
};

struct Applied {
    Facelets cube;
    Notes notes;
};

struct Simplified {
    Algorithm given;
    Algorithm moves;
    int size = 3;
    Notes notes;
};

Json to_json(const Solved& answer);
Json to_json(const Scrambled& answer);
Json to_json(const Checked& answer);
Json to_json(const Applied& answer);
Json to_json(const Simplified& answer);

/// Whether an error's JSON has the details that do not apply to it.
enum class Blanks { LeftOut, Written };

/// The code, the message and the details. `line` is where the cube starts in a batch.
Json error_fields(const Error& error, Blanks blanks, std::optional<std::size_t> line = {});
/// {"error": ...}, which takes the place of an answer.
Json to_json(const Error& error, std::optional<std::size_t> line = {});

/// The exception that is being handled, as an `Error`.
Error current_error();

} // namespace cubist::request
