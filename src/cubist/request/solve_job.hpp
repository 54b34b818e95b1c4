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
};

/// A request to solve, at work on any number of cubes. Threads may share it.
class SolveJob {
public:
    /// Throws if the size or the target is refused. It builds no tables.
    SolveJob(Request request, const Context& context);

    const Request& request() const { return request_; }
    /// The request's, except that a target's stickers may settle the size.
    const ReadOptions& reading() const { return reading_; }

    /// Throws why the cube cannot be solved as the request asks. It builds no tables.
    Question read(std::string_view cube) const;
    /// Made when a cube first needs it, since that may mean building tables. If the options do not
    /// suit the size that the cubes are expected to have, this throws a `Refusal`.
    const Solver& solver(int size) const;
    Solved solve(Question question) const;

    /// Whether no cube can meet a `Refusal`. It may build tables.
    bool is_sound() const;

private:
    /// What is kept for one size of cube.
    struct Sized {
        std::optional<Facelets> target;
        /// The target as it was read, since moves also say how its centres are turned.
        CubeInput target_input;
        /// Why the target is not of this size.
        std::optional<Error> target_misfit;
        std::mutex making;
        std::atomic<bool> is_made = false;
        std::shared_ptr<const Solver> solver;
        std::optional<Error> failure;
    };

    Sized& sized(int size) const { return by_size_.at(size - 2); }
    int expected_size() const { return reading_.size.value_or(3); }
    void read_target(const std::string& text);
    std::shared_ptr<const Solver> make(int size) const;

    Request request_;
    Context context_;
    ReadOptions reading_;
    Notes target_notes_;
    /// For each size that can be solved, from 2.
    mutable std::array<Sized, 2> by_size_;
};

} // namespace cubist::request
