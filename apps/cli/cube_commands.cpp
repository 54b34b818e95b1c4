// The commands that need no solver.

#include "batch.hpp"
#include "commands.hpp"
#include "cubist/cube/geometry.hpp"
#include "net_art.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace cubist::cli {
namespace {

/// The stickers of a legal cube, if some had to be worked out.
std::optional<Facelets> filled_in(std::string_view text, const Reading& reading) {
    if (text.find(Facelets::unknown) == std::string_view::npos) {
        return std::nullopt;
    }
    try {
        const Facelets given = parse_facelets(text, reading.size);
        const Facelets facelets = read_facelets(text, reading.kind, reading.size);
        return given != facelets ? std::optional(facelets) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // A scramble, with a question in a comment.
    }
}

std::string check_line(const Console& console, std::string_view text, const Reading& reading) {
    const Cube cube = read_cube(text, reading.kind, reading.size);
    const std::optional<Facelets> filled = filled_in(text, reading);
    if (console.is_json()) {
        Json fields{
            {"cube", cube.facelets().str()}, {"solvable", true}, {"solved", cube.is_solved()}};
        if (filled) {
            fields["filled_in"] = filled->str();
        }
        return json_line(fields);
    }
    return fmt::format("ok: the cube {}{}\n", cube.is_solved() ? "is solved" : "can be solved",
                       filled ? "; filled in, it is " + filled->str() : "");
}

/// A 2x2x2 moves as the corners of a 3x3x3 do, so its middle layers do not count.
Algorithm without_middle_layers(const Algorithm& moves) {
    Algorithm outer;
    for (const Move move : moves) {
        if (move.layers() != Layers::Middle) {
            outer.push_back(move.layers() == Layers::Wide ? Move(move.face(), move.turns()) : move);
        }
    }
    return outer;
}

/// On a 2x2x2, L is R and a rotation, which only renames the faces that later moves turn.
Algorithm with_three_faces(const Algorithm& face_turns) {
    Algorithm moves;
    Matrix renaming;
    for (const Move move : face_turns) {
        const Face face = renaming * move.face();
        const Face positive = positive_face(axis_of(face));
        moves.emplace_back(positive, move.turns());
        if (face != positive) {
            renaming = rotation(positive, move.turns()) * renaming;
        }
    }
    return moves;
}

Algorithm simplified(const Algorithm& given, const SimplifyCommand& command) {
    if (command.size == 3) {
        return simplify(command.no_rotations ? to_face_turns(given) : given);
    }
    const Algorithm outer = without_middle_layers(given);
    return simplify(command.no_rotations ? with_three_faces(to_face_turns(outer)) : outer);
}

} // namespace

Exit run(const Console& console, const CheckCommand& command) {
    const CubeSource& source = command.source;
    if (!source.cube) {
        return Batch(console, source).run(0, [&](const BatchItem& item) {
            return check_line(console, item.text, source.reading);
        });
    }
    try {
        const std::string text = cube_text(*source.cube, source.scan);
        const Facelets facelets = read_cube_argument(text, source.reading);
        if (console.style() == Console::Style::Terminal) {
            console.print(draw_net(facelets, console.has_colour()) + "\n");
        }
        console.print(check_line(console, text, source.reading));
        return Exit::Done;
    } catch (const RefusedArgument& refusal) {
        if (console.style() == Console::Style::Terminal) {
            throw;
        }
        // The reason is this command's result.
        console.print(console.error_line(refusal.error));
        return Exit::Refused;
    }
}

Exit run(const Console& console, const ApplyCommand& command) {
    const Facelets start = command.from
                               ? read_cube_argument(*command.from, command.reading, "--from: ")
                               : Facelets(command.reading.size.value_or(3));
    const Facelets result = start.after(read_argument(command.moves, "", parse_algorithm));
    if (console.is_json()) {
        console.print(json_line({{"cube", result.str()}, {"solved", result.is_solved()}}));
        return Exit::Done;
    }
    if (console.style() == Console::Style::Terminal) {
        console.print(draw_net(result, console.has_colour()) + "\n");
    }
    console.print(result.str() + "\n");
    return Exit::Done;
}

Exit run(const Console& console, const SimplifyCommand& command) {
    const Algorithm given = read_argument(command.moves, "", parse_algorithm);
    const Algorithm moves = simplified(given, command);
    if (console.is_json()) {
        Json lengths;
        for (const Metric metric : all_metrics) {
            lengths[std::string(name(metric))] = length(moves, metric);
        }
        console.print(json_line(
            {{"moves", to_string(moves)}, {"length", length(moves)}, {"lengths", lengths}}));
        return Exit::Done;
    }
    console.print(to_string(moves) + "\n");
    if (console.style() == Console::Style::Terminal) {
        console.print(fmt::format("face turns: {} (was {})\n", length(moves), length(given)));
    }
    return Exit::Done;
}

} // namespace cubist::cli
