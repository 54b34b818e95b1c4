#pragma once

#include "arguments.hpp"
#include "console.hpp"
#include "solution_json.hpp"

#include <mutex>

namespace cubist::cli {

/// The solvers, with all that the command line says about how to use them. Threads may share it.
class SolveJob {
public:
    SolveJob(const Console& console, const SolveCommand& command);

    /// The command's, except that a target's stickers settle the size.
    const Reading& reading() const { return reading_; }
    /// Made when a cube first needs it, since that may mean building tables.
    const Solver& solver(int size) const;
    /// Whether the options suit the cubes that are expected, so that none of them can end a batch.
    bool is_sound() const;
    /// `options` brings the threads and the callbacks, and the command the rest.
    Answer solve(std::string_view text, SolveOptions options) const;

private:
    /// What is kept for each size of cube.
    struct Puzzle {
        std::optional<Facelets> target;
        mutable std::once_flag once;
        mutable std::unique_ptr<Solver> solver;
        mutable std::exception_ptr failure;
    };

    void read_target(const std::string& text);
    std::unique_ptr<Solver> make(int size) const;

    const Console& console_;
    const SolveCommand& command_;
    const Method& method_;
    const std::atomic<bool>& cancel_;
    Reading reading_;
    std::array<Puzzle, 2> puzzles_; ///< Of sizes 2 and 3.
};

} // namespace cubist::cli
