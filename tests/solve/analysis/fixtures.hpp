#pragma once

#include "cubist/solve/analysis/analyser.hpp"
#include "support/checks.hpp"

namespace cubist::testing::solves {

/// A solve's lines, one for each stage.
using Lines = std::vector<std::string>;

inline const Lines cfop{"x2",
                        "D' R' F D2 L F2",
                        "U R U' R' U R U R'",
                        "U' L' U L U2 L' U L",
                        "U2 R' U R U' R' U' R",
                        "y U R' U' R U2 R' U R",
                        "U F R U R' U' F' U R U R' U R U2' R'",
                        "U' R U R' U' R' F R2 U' R' U' R U R' F'",
                        "U2"};

inline const Lines roux{"z y", "U2 F' r U' R2 B D' F", "U R' U' M U2 r U R' U2 M' r' U' R",
                        "U R U R' U R U2 R'", "M' U M U2 M' U M U' M2 U M' U2 M' U2"};

inline Algorithm moves_in(const Lines& lines) {
    Algorithm moves;
    for (const std::string& line : lines) {
        moves += parse_algorithm(line);
    }
    return moves;
}

/// The cube that the lines solve, held with white on top and green in front.
inline Facelets cube_for(const Lines& lines) {
    return Cube(Facelets().after(parse_algorithm(lines.front()) + inverse(moves_in(lines))))
        .facelets();
}

/// Without the bests.
inline analysis::Analysis stages_of(const Facelets& cube, const Algorithm& moves,
                                    std::optional<analysis::SpeedMethod> forced = {}) {
    return analysis::Analyser(cube, moves, forced).analysis();
}

inline Lines names_in(const analysis::Analysis& found) {
    Lines names;
    for (const analysis::AnalysedStage& stage : found.stages) {
        names.push_back(stage.name + (stage.is_skipped() ? " skip" : stage.is_finished ? "" : "?"));
    }
    return names;
}

} // namespace cubist::testing::solves
