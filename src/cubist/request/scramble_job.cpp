#include "cubist/request/scramble_job.hpp"

#include "cubist/cube/entropy.hpp"
#include "cubist/cube/random_state.hpp"
#include "cubist/os/parallel.hpp"
#include "cubist/request/step_job.hpp"
#include "cubist/solve/scramble/big_scramble.hpp"

#include <algorithm>

namespace cubist::request {

ScrambleJob::ScrambleJob(const Request& request, const Context& context)
    : context_(context), size_(request.reading.size.value_or(3)), moves_(request.moves),
      threads_(request.threads), left_(request.count),
      random_(request.seed ? Random(*request.seed) : unseeded_random()) {
    if (request.subset || request.faces) {
        narrowed_ = request;
    }
    // The WCA scrambles only the cubes up to this size to a random state.
    constexpr int largest_with_states = 4;
    if (size_ > largest_with_states && !moves_) {
        moves_ = mixing_length(size_);
    }
}

template <class Draw, class MovesFor>
std::vector<Scrambled> ScrambleJob::next_states(std::size_t most, Draw draw, MovesFor moves_for) {
    std::vector<decltype(draw())> positions(std::min<std::uint64_t>(left_, most));
    std::generate(positions.begin(), positions.end(), draw);
    left_ -= positions.size();
    std::vector<Scrambled> scrambles(positions.size());
    parallel_for(positions.size(), thread_count(threads_), [&](std::size_t i) {
        scrambles[i] = {moves_for(positions[i]), size_};
    });
    return scrambles;
}

std::vector<Scrambled> ScrambleJob::next(std::size_t most) {
    if (left_ == 0) {
        return {};
    }
    if (context_.cancel != nullptr && *context_.cancel) {
        throw Error(ErrorCode::Cancelled, "cancelled before every scramble was made");
    }
    if (narrowed_) {
        if (!narrowed_maker_) {
            narrowed_maker_ = make_subset_scrambler(*narrowed_, context_);
        }
        --left_;
        return {narrowed_maker_(random_)};
    }
    if (moves_) {
        --left_;
        return {{random_moves(random_, *moves_, size_), size_}};
    }
    if (size_ > 3) {
        return next_big_states(most);
    }
    const std::shared_ptr<const Scrambler> scrambler =
        context_.solvers.scrambler(size_, context_.tables, context_.cancel);
    return next_states(
        most, [&] { return scrambler->draw(random_); },
        [&](const Cube& position) { return scrambler->moves_for(position); });
}

std::vector<Scrambled> ScrambleJob::next_big_states(std::size_t most) {
    // Each takes long enough to be noticed, so they come a few at a time.
    constexpr std::size_t most_for_each_thread = 4;
    // Always the small tables, so that the moves do not depend on what is installed.
    const std::shared_ptr<const Solver> solver =
        context_.solvers.solver(reduction_method, {.tables = TableChoice::Small, .size = size_},
                                context_.tables, context_.cancel);
    return next_states(
        std::min(most, most_for_each_thread * thread_count(threads_)),
        [&] { return draw_big_position(random_, size_); },
        [&](const Facelets& position) { return big_scramble(*solver, position, context_.cancel); });
}

} // namespace cubist::request
