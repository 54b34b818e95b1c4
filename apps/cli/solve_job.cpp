#include "solve_job.hpp"

#include "commands.hpp"
#include "cubist/cube/scheme.hpp"
#include "interrupt.hpp"
#include "user_cache.hpp"

#include <fmt/core.h>

namespace cubist::cli {

SolveJob::SolveJob(const Console& console, const SolveCommand& command)
    : console_(console), command_(command), method_(find_method(command.method)),
      cancel_(catch_interrupts()), reading_(command.source.reading) {
    try {
        if (command.target) {
            read_target(*command.target);
        }
    } catch (RefusedArgument& refusal) {
        // Scripts rely on a batch's status 1 to mean that every cube has its line.
        if (command.is_batch()) {
            refusal.error = {ErrorCode::InvalidArgument, refusal.error.what(),
                             refusal.error.details()};
        }
        throw;
    }
}

const Solver& SolveJob::solver(int size) const {
    const Puzzle& puzzle = puzzles_.at(size - 2);
    std::call_once(puzzle.once, [&] {
        try {
            puzzle.solver = make(size);
        } catch (...) {
            puzzle.failure = std::current_exception();
        }
    });
    if (puzzle.failure) {
        std::rethrow_exception(puzzle.failure);
    }
    return *puzzle.solver;
}

bool SolveJob::is_sound() const {
    try {
        solver(reading_.size.value_or(3));
        return true;
    } catch (const RefusedArgument&) {
        return false;
    }
}

Answer SolveJob::solve(std::string_view text, SolveOptions options) const {
    const Cube cube = read_cube(text, reading_.kind, reading_.size);
    const Solver& chosen = solver(cube.size());
    options.max_length = command_.max_length;
    options.time = command_.time;
    options.all = command_.all;
    options.cancel = &cancel_;
    // Only targets and the teaching methods care for colours, and a fast batch would feel the cost.
    if (const auto& target = puzzles_.at(cube.size() - 2).target;
        target || !method_.solves_pocket) {
        const Facelets facelets = read_facelets(text, reading_.kind, reading_.size);
        options.centres = scheme_of(facelets);
        options.target = target ? std::optional(Cube(held_like(*target, facelets))) : std::nullopt;
    }
    const auto started = std::chrono::steady_clock::now();
    Solution solution = chosen.solve(cube, options);
    return {cube, cube.size() == 2 ? optimal_method : method_.name, std::move(solution),
            std::chrono::steady_clock::now() - started};
}

void SolveJob::read_target(const std::string& text) {
    // --input is about the cubes to solve; a pattern is often given the other way.
    const Facelets target =
        read_cube_argument(text, {InputKind::Detect, reading_.size}, "--target: ");
    puzzles_.at(target.size() - 2).target = target;
    try {
        const int other_size = target.size() == 2 ? 3 : 2;
        puzzles_.at(other_size - 2).target = read_facelets(text, InputKind::Detect, other_size);
    } catch (const Error&) {
        // A scramble suits both sizes, but stickers only their own.
        reading_.size = target.size();
    }
}

std::unique_ptr<Solver> SolveJob::make(int size) const {
    if (size == 2 && !method_.solves_pocket) {
        throw Error(
            ErrorCode::WrongLength,
            fmt::format("this is a 2x2x2, but the {} method is for the 3x3x3", method_.name));
    }
    SolverSettings settings = command_.settings;
    settings.size = size;
    settings.threads = command_.threads;
    try {
        UserCache cache(console_, settings.moves.metric(), command_.threads);
        std::unique_ptr<Solver> made = make_solver(method_.name, cache, settings);
        if (command_.all && !made->can_list_all()) {
            throw Error(ErrorCode::InvalidArgument, "on a 3x3x3, --all needs --method optimal");
        }
        return made;
    } catch (const Error& error) {
        // Options that do not suit a stray 2x2x2 must not end a long batch of 3x3x3 cubes.
        if (command_.is_batch() && size != reading_.size.value_or(3)) {
            throw;
        }
        throw RefusedArgument{error, {}};
    }
}

} // namespace cubist::cli
