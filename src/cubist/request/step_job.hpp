#pragma once

// A request's way to the step search. The browser app, which must be small, defines the two
// functions here itself (bindings/wasm/no_steps.cpp), and the linker then leaves the search out.

#include "cubist/request/solve_job.hpp"

namespace cubist::request {

/// The part of a `SolveJob` that deals with steps. Threads may share it.
class StepJob {
public:
    virtual ~StepJob() = default;

    /// The size of the goal's mask, if it is one.
    virtual std::optional<int> mask_size() const = 0;
    /// Reads a cube. With `niss`, moves in brackets are on the inverse.
    virtual CubeInput read(std::string_view text, const ReadOptions& reading) const = 0;
    /// Throws why the request does not suit cubes of this size.
    virtual void prepare(int size) const = 0;
    /// It fills in the question's report. Throws `NoSolution` if the goal is out of reach.
    virtual std::unique_ptr<Search> begin(const Question& question) const = 0;
};

/// The request and the context must outlive it. Throws if the options contradict each other.
std::unique_ptr<StepJob> make_step_job(const Request& request, const Context& context);

/// What makes each scramble of a request that has a subset or faces.
using ScrambleMaker = std::function<Scrambled(Random&)>;
ScrambleMaker make_subset_scrambler(const Request& request, const Context& context);

} // namespace cubist::request
