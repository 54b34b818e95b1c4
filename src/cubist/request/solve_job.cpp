#include "cubist/request/solve_job.hpp"

#include "cubist/cube/picture_cube.hpp"
#include "cubist/cube/scheme.hpp"
#include "cubist/request/picture.hpp"

#include <fmt/core.h>

#include <utility>

namespace cubist::request {

SolveJob::SolveJob(Request request, const Context& context)
    : request_(std::move(request)), context_(context), reading_(request_.reading) {
    if (expected_size() > 3) {
        throw Error(ErrorCode::InvalidArgument,
                    fmt::format("{} must be 2 or 3 to solve: no method takes a bigger cube yet",
                                request_.dialect->spell("size")));
    }
    if (reading_.kind == InputKind::Mask) {
        throw Error(ErrorCode::InvalidArgument,
                    fmt::format("{} must be facelets or moves to solve: a mask stands for many "
                                "cubes, and can only be checked, turned or drawn",
                                request_.dialect->spell("input")));
    }
    check_picture_options(request_);
    if (request_.target) {
        read_target(*request_.target);
    }
}

Question SolveJob::read(std::string_view cube) const {
    CubeInput input = read_input(cube, reading_);
    if (input.size > 3) {
        throw Error(ErrorCode::WrongLength,
                    fmt::format("this is a {0}x{0}x{0}, and no method yet solves a cube bigger "
                                "than the 3x3x3",
                                input.size));
    }
    const Method& method = *request_.method;
    Question question{
        {.cube = input.cube(), .method = input.size == 2 ? optimal_method : method.name},
        {.max_length = request_.max_length,
         .time = request_.time,
         .threads = request_.threads,
         .cancel = context_.cancel,
         .all = request_.all,
         .twists = twists_of(request_, input)}};
    if (input.size == 2 && !method.solves_pocket) {
        throw Error(
            request_.dialect->unsuited_size,
            fmt::format("this is a 2x2x2, but the {} method is for the 3x3x3", method.name));
    }
    const Sized& own = sized(input.size);
    if (own.target_misfit) {
        throw Error(*own.target_misfit);
    }
    // Only targets and the teaching methods care for colours, and a fast batch would feel the cost.
    if (own.target || !method.solves_pocket) {
        const Facelets stickers = input.facelets();
        question.options.centres = scheme_of(stickers);
        if (own.target) {
            question.options.target = Cube(held_like(*own.target, stickers));
        }
    }
    if (question.options.twists) {
        check_twists(question.answer.cube, *question.options.twists);
        if (own.target) {
            question.options.twists =
                twists_towards(*question.options.twists, input, own.target_input);
        }
    }
    if (request_.dialect->keeps_symbols) {
        question.answer.stickers = input.facelets();
    }
    Notes& notes = question.answer.notes = std::move(input.notes);
    notes.insert(notes.end(), target_notes_.begin(), target_notes_.end());
    return question;
}

const Solver& SolveJob::solver(int size) const {
    Sized& own = sized(size);
    if (!own.is_made) {
        const std::scoped_lock lock(own.making);
        if (!own.is_made) {
            try {
                own.solver = make(size);
            } catch (const Error& error) {
                own.failure = error;
            }
            own.is_made = true;
        }
    }
    if (!own.failure) {
        return *own.solver;
    }
    // Options that do not suit a stray 2x2x2 must not end a long batch of 3x3x3 cubes.
    if (size != expected_size()) {
        throw Error(*own.failure);
    }
    throw Refusal(*own.failure);
}

Solved SolveJob::solve(Question question) const {
    Solved& answer = question.answer;
    const Solver& chosen = solver(answer.cube.size());
    const auto started = std::chrono::steady_clock::now();
    try {
        answer.solution = chosen.solve(answer.cube, question.options);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::DamagedTable) {
            context_.solvers.forget(chosen);
        }
        throw;
    }
    answer.time = std::chrono::steady_clock::now() - started;
    return std::move(answer);
}

bool SolveJob::is_sound() const {
    try {
        solver(expected_size());
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

void SolveJob::read_target(const std::string& text) {
    const Dialect& dialect = *request_.dialect;
    // The kind of input is about the cubes to solve; a pattern is often given the other way.
    ReadOptions reading = reading_;
    reading.kind = InputKind::Detect;
    const auto keep = [&] {
        const CubeInput input = read_input(text, reading);
        const Facelets stickers = input.facelets();
        sized(Cube(stickers).size()).target = stickers;
        sized(input.size).target_input = input;
        target_notes_ = input.notes;
        return input.size;
    };
    int size = 0;
    try {
        size = keep();
    } catch (const Error& error) {
        throw dialect.about("target", error);
    }
    // A scramble suits both sizes, but stickers only their own.
    const int other_size = size == 2 ? 3 : 2;
    try {
        reading.size = other_size;
        keep();
    } catch (const Error& error) {
        sized(other_size).target_misfit = dialect.about("target", error);
        reading_.size = dialect.target_sets_size ? size : reading_.size;
    }
}

std::shared_ptr<const Solver> SolveJob::make(int size) const {
    const Dialect& dialect = *request_.dialect;
    std::shared_ptr<const Solver> made = context_.solvers.solver(
        request_.method->name, request_.solver_settings(size), context_.tables, context_.cancel);
    if (request_.all && !made->can_list_all()) {
        throw Error(ErrorCode::InvalidArgument,
                    fmt::format("on a 3x3x3, {} needs {} {}", dialect.spell("all"),
                                dialect.spell("method"), optimal_method));
    }
    return made;
}

} // namespace cubist::request
