#include "solvers.hpp"

#include "../../common/question.hpp"
#include "cubist/os/parallel.hpp"

namespace cubist::python {
namespace {

void stop_if_cancelled(const Watch& watch) {
    if (watch.cancelled()) {
        throw Error(ErrorCode::Cancelled, "cancelled before the search began");
    }
}

} // namespace

std::vector<Outcome> Solvers::solve(const Request& request, Watch& watch) {
    if (request.target) {
        bindings::read_target(*request.target, request.size);
    }
    const std::size_t count = request.cubes.size();
    const unsigned threads = thread_count(request.options.threads);
    SolveOptions options = request.options;
    options.threads = count > 0 && count < threads ? threads / count : 1;
    options.cancel = &watch.cancelled();
    std::vector<Outcome> outcomes(count);
    parallel_for(count, threads, [&](std::size_t i) {
        outcomes[i] = solve_one(request.cubes[i], request, options, watch);
    });
    return outcomes;
}

Outcome Solvers::solve_one(const std::string& cube, const Request& request,
                           const SolveOptions& options, Watch& watch) {
    int size = 0;
    try {
        stop_if_cancelled(watch);
        const bindings::Question question =
            bindings::read_question(method_, cube, request.target, request.size, options);
        size = question.cube.size();
        return Answer{question.stickers,
                      solver(size, watch).solve(question.cube, question.options)};
    } catch (const Error& error) {
        // Options that do not suit a stray 2x2x2 must not end a batch of 3x3x3 cubes.
        if (error.code() == ErrorCode::InvalidArgument && size == request.size.value_or(3)) {
            throw;
        }
        return error;
    }
}

const Solver& Solvers::solver(int size, Watch& watch) {
    // Another call may be building a table.
    std::unique_lock lock(making_, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
        stop_if_cancelled(watch);
    }
    std::unique_ptr<Solver>& made = by_size_[size];
    if (!made) {
        WatchedTables tables(tables_, watch);
        made = make_solver(method_.name, tables, {.moves = moves_, .size = size, .threads = 0});
    }
    return *made;
}

} // namespace cubist::python
