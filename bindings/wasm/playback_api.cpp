// A solution, as someone follows it.

#include "boundary.hpp"
#include "cubist/cube/geometry.hpp"
#include "cubist/cube/scheme.hpp"
#include "cubist/render/palette.hpp"
#include "cubist/render/scene.hpp"
#include "cubist/render/words.hpp"
#include "cubist/solve/teaching/palette.hpp"

namespace cubist::wasm {
namespace {

/// Several times the longest solution of any method. A link may hold anything.
constexpr std::size_t most_moves = 2000;

std::string how_to_hold(const Facelets& cube) {
    if (cube.size() == 3) {
        return teaching::Palette(scheme_of(cube)).how_to_hold(Face::U, Face::F);
    }
    // With no centres, one corner must say it.
    const teaching::Palette names(colour_letters);
    const auto colour_on = [&](Face face) {
        const char letter = cube[index_of(2, {{1, 1, 1}, face})];
        return names.name(all_faces.at(std::string_view(colour_letters.data(), 6).find(letter)));
    };
    return "Hold the cube so that its top front right corner has " + colour_on(Face::U) +
           " on top, " + colour_on(Face::F) + " in front and " + colour_on(Face::R) +
           " on the right.";
}

/// The rotations that take a solved cube in the usual grip to this one, if its colours are usual.
Algorithm rotations_to(const Facelets& solved) {
    const Facelets usual = render::with_colour_letters(Facelets(solved.size()));
    for (const char* top : {"", "x", "x2", "x'", "z", "z'"}) {
        for (const char* front : {"", "y", "y2", "y'"}) {
            Algorithm rotations = parse_algorithm(top) + parse_algorithm(front);
            if (usual.after(rotations) == solved) {
                return rotations;
            }
        }
    }
    return {};
}

} // namespace

/// Every step. Throws unless the moves solve the cube, wherever they came from.
CUBIST_EXPORT char* playback_of(const char* stickers, const char* text) {
    return reply([&] {
        const Facelets start(stickers);
        const Cube legal(start);
        const Algorithm moves = parse_algorithm(text);
        if (moves.size() > most_moves) {
            throw Error(ErrorCode::LimitExceeded, "there are too many moves");
        }
        Facelets cube = start;
        const Json steps = Json::array(moves, [&](Move move) {
            cube = cube.after({move});
            const bool turns_a_face = move.is_face_turn() || move.layers() == Layers::Wide;
            return Json::object({{"move", to_string(move)},
                                 {"words", render::in_words(move)},
                                 {"face", turns_a_face ? index(move.face()) : Json()},
                                 {"turns", move.turns()},
                                 {"turning", render::turning_stickers(cube.size(), move)},
                                 {"stickers", cube.str()}});
        });
        if (!cube.is_solved()) {
            throw Error(ErrorCode::NoSolution, "the moves do not solve the cube");
        }
        return Json::object({{"hold", how_to_hold(start)},
                             {"steps", steps},
                             {"length", length(moves)},
                             {"setup", to_string(rotations_to(cube) + inverse(moves))}});
    });
}

CUBIST_EXPORT char* playback_words(const char* moves) {
    return reply([&] { return Json::array(parse_algorithm(moves), render::in_words); });
}

} // namespace cubist::wasm
