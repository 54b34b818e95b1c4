#include "cubist/request/scramble_job.hpp"

#include "cubist/cube/entropy.hpp"
#include "cubist/os/parallel.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace cubist::request {

ScrambleJob::ScrambleJob(const Request& request, const Context& context)
    : context_(context), size_(request.reading.size.value_or(3)), moves_(request.moves),
      threads_(request.threads), left_(request.count),
      random_(request.seed ? Random(*request.seed) : unseeded_random()) {
    if (size_ > 3 && !moves_) {
        throw Error(ErrorCode::InvalidArgument,
                    fmt::format("{} must be 2 or 3 for a random state: for a bigger cube, ask for "
                                "a number of random moves with {}",
                                request.dialect->spell("size"), request.dialect->spell("moves")));
    }
}

std::vector<Scrambled> ScrambleJob::next(std::size_t most) {
    if (left_ == 0) {
        return {};
    }
    if (context_.cancel != nullptr && *context_.cancel) {
        throw Error(ErrorCode::Cancelled, "cancelled before every scramble was made");
    }
    if (moves_) {
        --left_;
        return {{random_moves(random_, *moves_, size_), size_}};
    }
    const std::shared_ptr<const Scrambler> scrambler =
        context_.solvers.scrambler(size_, context_.tables, context_.cancel);
    std::vector<Cube> positions(std::min<std::uint64_t>(left_, most));
    for (Cube& position : positions) {
        position = scrambler->draw(random_);
    }
    left_ -= positions.size();
    std::vector<Scrambled> scrambles(positions.size());
    parallel_for(positions.size(), thread_count(threads_), [&](std::size_t i) {
        scrambles[i] = {scrambler->moves_for(positions[i]), size_};
    });
    return scrambles;
}

} // namespace cubist::request
