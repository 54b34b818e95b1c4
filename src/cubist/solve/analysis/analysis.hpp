#pragma once

// What is found in a person's solution. docs/analyse.md explains each part.

#include "cubist/cube/algorithm.hpp"

namespace cubist::analysis {

enum class SpeedMethod { Cfop, Roux };

/// The shortest way that is known to do what a stage did, from the same position and grip.
struct Best {
    enum class Source {
        Search,
        Sheet, ///< The library's algorithm for the case.
        Own,   ///< The person's moves, since nothing shorter was found.
    };

    Algorithm moves;
    Source source = Source::Search;
    /// What they solve, which may be another pair than the person's.
    std::string pieces;
    /// Whether it was proved that the stage's moves allow nothing shorter.
    bool optimal = false;
    /// They allow nothing shorter than this, in the analysis's metric.
    int lower_bound = 0;
};

/// One algorithm of a stage that took two.
struct Look {
    std::string case_name;
    Algorithm moves;
};

struct AnalysedStage {
    /// Such as "x-cross", "pair 3", "OLL" or "second block".
    std::string name;
    /// By their colours, such as "green-red pair". Empty for the last layer.
    std::string pieces;
    /// The OLL, PLL or CMLL case, or empty.
    std::string case_name;
    /// None, if the stage was skipped or never begun.
    Algorithm moves;
    bool is_finished = true;
    /// Whether its last move and the next stage's first were made as one.
    bool cancels = false;
    /// Empty unless there were two.
    std::vector<Look> looks;
    std::optional<Best> best;

    bool is_skipped() const { return is_finished && length(moves) == 0; }
};

/// One change of one move, with which the solution solves the cube.
struct Correction {
    /// Which move, from 1, rotations included. A missing move belongs before this one.
    int number = 0;
    /// Nothing, for a move that is missing.
    std::optional<Move> written;
    /// Nothing, for a move too many.
    std::optional<Move> meant;
    /// The change in a sentence.
    std::string text;
};

/// What a solution leaves undone.
struct Remainder {
    /// The last stage that was finished, or empty.
    std::string reached;
    /// Those that are not solved, by their colours.
    std::vector<std::string> pieces;
    /// They solve the cube, in the grip that the solution ends in.
    Algorithm moves;
    std::optional<Correction> correction;
};

struct Analysis {
    /// Nothing, if the solution is of neither method.
    std::optional<SpeedMethod> method;
    Algorithm solution;
    /// The rotations before the first turn.
    Algorithm inspection;
    /// After the inspection, their moves together do what the solution does.
    std::vector<AnalysedStage> stages;
    /// Nothing, if the solution solves the cube.
    std::optional<Remainder> remainder;

    /// What "shortest" counts. Roux is made of slice moves, and CFOP of face turns.
    Metric metric() const { return method == SpeedMethod::Roux ? Metric::Stm : Metric::Htm; }
};

} // namespace cubist::analysis
