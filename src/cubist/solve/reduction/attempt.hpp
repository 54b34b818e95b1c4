#pragma once

#include "cubist/solve/reduction/finish.hpp"
#include "cubist/solve/reduction/resources.hpp"

namespace cubist::reduction {

/// One run through a chain and the finish, with some effort.
class Attempt {
public:
    /// `starts` are in order of length. Attempts with different `seed`s hold them in different
    /// grips, and with 0 in all.
    Attempt(const Resources& resources, std::vector<Candidate> starts, double effort,
            unsigned seed);
    Attempt(const Attempt&) = delete;
    Attempt& operator=(const Attempt&) = delete;

    /// Does a little work, and gives the moves of any solution that it finds within the limit. It
    /// may be advanced after it is done, to search longer for the finish.
    std::optional<Solution> advance(std::optional<int> max_length);
    bool is_done() const { return finish_ && finish_->rounds_done() > 0; }
    /// The shortest moves that reduce the cube, once they are known.
    const Algorithm* reduction() const {
        return finish_ ? &finish_->shortest_reduction() : nullptr;
    }
    /// Has the remaining steps take the least effort.
    void hurry();

    double effort() const { return effort_; }
    std::uint64_t nodes() const;

private:
    void begin_chain(const Chain& chain);
    void begin_step(double effort);
    void end_step();
    void try_again();

    const Resources& resources_;
    std::vector<Candidate> starts_;
    double effort_;
    unsigned seed_;

    const Chain* chain_ = nullptr;
    std::size_t step_number_ = 0;
    Step step_;
    double step_effort_ = 0;
    std::vector<Candidate> candidates_;
    /// With neither of these, the last search found nothing.
    std::unique_ptr<StepSearch> search_;
    std::optional<Finish> finish_;
    std::uint64_t nodes_ = 0;
};

} // namespace cubist::reduction
