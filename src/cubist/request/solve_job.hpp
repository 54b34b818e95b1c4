#pragma once

#include "cubist/request/answer.hpp"
#include "cubist/request/request.hpp"
#include "cubist/request/solvers.hpp"

namespace cubist::request {

/// The request's options cannot be met, whatever the cube. So this ends a batch, where any other
/// `Error` only takes the place of one cube's answer.
class Refusal : public Error {
public:
    explicit Refusal(const Error& cause) : Error(cause) {}
};

/// One cube, read and found legal, with what a solver is to be asked about it.
struct Question {
    /// All but its solution and its time.
    Solved answer;
    /// The caller may add callbacks, and change the threads.
    SolveOptions options;
    /// For a step: the cube in fixed space, in the symbols that were given.
    std::optional<Facelets> stickers;
};

class StepJob;

/// A request to solve, at work on any number of cubes. Threads may share it.
class SolveJob {
public:
    /// Throws if the size or the target is refused. It builds no tables.
    SolveJob(Request request, const Context& context);
    ~SolveJob();
    SolveJob(const SolveJob&) = delete;
    SolveJob& operator=(const SolveJob&) = delete;

    const Request& request() const { return request_; }
    /// The request's, except that a target's or a mask's stickers may settle the size.
    const ReadOptions& reading() const { return reading_; }

    /// Throws why the cube cannot be solved as the request asks. It builds no tables.
    Question read(std::string_view cube) const;
    /// Made when a cube first needs it, since that may mean building tables. If the options do not
    /// suit the size that the cubes are expected to have, this throws a `Refusal`. A step has none.
    const Solver* solver(int size) const;
    Solved solve(Question question) const;
    /// In place of `solve`, for a caller that advances the search itself (solve/stepwise.hpp).
    std::unique_ptr<Search> begin(const Question& question) const;

    /// Whether no cube can meet a `Refusal`. It may build tables.
    bool is_sound() const;

private:
    /// The target, as a cube of one size. A scramble may suit every size, but stickers only their
    /// own.
    struct Target {
        /// As it was read, since moves also say how its centres are turned.
        CubeInput input;
        Facelets stickers;
        /// Why it is not of this size.
        std::optional<Error> misfit;
    };

    /// What is kept for one size of cube.
    struct Sized {
        std::once_flag target_is_read;
        Target target;
        std::mutex making;
        std::atomic<bool> is_made = false;
        std::shared_ptr<const Solver> solver;
        std::optional<Error> failure;
    };

    Sized& sized(int size) const { return by_size_.at(size - Puzzle::smallest); }
    int expected_size() const { return reading_.size.value_or(3); }
    /// These three are for a request that has a target.
    Target read_target(std::optional<int> size) const;
    const Target& target_of(int size) const;
    void aim_at_target(Question& question, const CubeInput& cube) const;
    std::shared_ptr<const Solver> make(int size) const;

    Request request_;
    Context context_;
    ReadOptions reading_;
    /// Null unless some cube may need it.
    std::unique_ptr<const StepJob> steps_;
    mutable std::array<Sized, Puzzle::largest - Puzzle::smallest + 1> by_size_;
};

} // namespace cubist::request
