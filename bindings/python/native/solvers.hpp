#pragma once

#include "cubist/cube/error.hpp"
#include "cubist/solve/registry.hpp"
#include "watch.hpp"

#include <variant>

namespace cubist::python {

struct Request {
    std::vector<std::string> cubes;
    std::optional<std::string> target;
    std::optional<int> size;
    /// The limits, and the threads for the whole request.
    SolveOptions options;
};

struct Answer {
    Facelets cube;
    Solution solution;
};

using Outcome = std::variant<Answer, Error>;

/// One method's solver for each size, made when a cube first needs it. Threads may share this.
class Solvers {
public:
    Solvers(const Method& method, MoveSet moves, std::filesystem::path tables)
        : method_(method), moves_(moves), tables_(std::move(tables)) {}

    /// An outcome for each cube. What is wrong with the request as a whole is thrown.
    std::vector<Outcome> solve(const Request& request, Watch& watch);

private:
    Outcome solve_one(const std::string& cube, const Request& request, const SolveOptions& options,
                      Watch& watch);
    const Solver& solver(int size, Watch& watch);

    const Method& method_;
    MoveSet moves_;
    std::filesystem::path tables_;
    std::timed_mutex making_;
    std::map<int, std::unique_ptr<Solver>> by_size_;
};

} // namespace cubist::python
