#include "background_solver.hpp"

#include "cubist/tables/cache.hpp"
#include "solving.hpp"

namespace cubist::cli {
namespace {

/// The user's tables, whose building stops when the cube is no longer wanted.
class CancellableCache : public TableCache {
public:
    CancellableCache(const Console& console, std::atomic<bool>& cancel)
        : TableCache(
              default_directory(),
              [&console](const std::string& warning) { console.note("warning: " + warning); }),
          cancel_(cancel) {}

    using TableCache::obtain;
    Table obtain(const TableRecipe& recipe) override {
        return obtain(recipe, {.cancel = &cancel_});
    }

private:
    std::atomic<bool>& cancel_;
};

} // namespace

BackgroundSolver::BackgroundSolver(const Console& console, std::string method)
    : console_(console), method_(std::move(method)) {}

BackgroundSolver::~BackgroundSolver() { cancel(); }

void BackgroundSolver::start(const Facelets& cube) {
    cancel();
    Job& job = jobs_.emplace_back();
    job.thread = std::jthread([this, &job, cube] {
        try {
            CancellableCache tables(console_, job.cancelled);
            job.outcome.moves = solution_of(cube, method_, tables, job.cancelled);
        } catch (const std::exception& error) {
            job.outcome.problem = error.what();
        }
        job.finished = true;
    });
}

void BackgroundSolver::cancel() {
    if (!jobs_.empty()) {
        jobs_.back().cancelled = true;
    }
}

std::optional<BackgroundSolver::Outcome> BackgroundSolver::take() {
    std::optional<Outcome> outcome;
    if (is_busy() && jobs_.back().finished) {
        outcome = std::move(jobs_.back().outcome);
        jobs_.pop_back();
    }
    jobs_.remove_if([](const Job& job) { return job.cancelled && job.finished; });
    return outcome;
}

} // namespace cubist::cli
