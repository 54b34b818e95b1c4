#pragma once

#include "cubist/request/answer.hpp"
#include "cubist/request/request.hpp"
#include "cubist/request/solvers.hpp"

namespace cubist::request {

/// The scrambles that a request asks for, a few at a time, in constant memory. A seed gives the
/// same ones on any number of threads.
class ScrambleJob {
public:
    /// It builds no tables.
    ScrambleJob(const Request& request, const Context& context);

    /// Up to `most` of them, or none once all are made. The default keeps every core busy.
    /// Throws `Cancelled` once the context says so.
    std::vector<Scrambled> next(std::size_t most = 128);

private:
    std::vector<Scrambled> next_big_states(std::size_t most);
    /// Makes up to `most` scrambles of the positions that `draw` gives in turn.
    template <class Draw, class MovesFor>
    std::vector<Scrambled> next_states(std::size_t most, Draw draw, MovesFor moves_for);

    Context context_;
    /// Only if it has a subset or faces. The maker is made when it is first needed.
    std::optional<Request> narrowed_;
    std::function<Scrambled(Random&)> narrowed_maker_;
    int size_;
    std::optional<int> moves_;
    unsigned threads_;
    std::uint64_t left_;
    Random random_;
};

} // namespace cubist::request
