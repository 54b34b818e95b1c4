#pragma once

#include "cubist/solve/search.hpp"
#include "cubist/solve/step/attempt.hpp"
#include "cubist/solve/step/listing.hpp"
#include "cubist/solve/step/walk.hpp"

namespace cubist::step {

/// Tries every attempt at each length in turn, so that solutions come shortest first (IDA*).
/// Between walks it lets the solvers add tables, and one `advance` may then take some tens of
/// milliseconds.
class StepSearch final : public Search {
public:
    /// No solution is longer than this, whatever is asked for.
    static constexpr int longest = 100;

    struct Means {
        /// It must outlive the search.
        TableStore* tables = nullptr;
        /// For building tables.
        unsigned threads = 1;
        /// Whether something else will stop it in time. If not, it stops before a length that
        /// would take too long.
        bool has_deadline = false;
        /// Gives some solution, not a shortest, if it can. A search that has this and no deadline
        /// settles for it after a moment.
        std::function<std::optional<Algorithm>()> stand_in;
    };

    /// There must be an attempt, and each one's goal must be within reach.
    StepSearch(std::vector<Attempt> attempts, const Wishes& wishes, Means means,
               std::shared_ptr<Report> report);

    bool advance() override;
    void wrap_up() override { is_stopped_ = true; }
    int lower_bound() const override { return best() && best()->optimal ? best()->length : cost_; }
    std::uint64_t nodes() const override { return nodes_; }

private:
    bool begin_walk();
    bool take(Found found);
    bool is_open(const Attempt& attempt) const;
    int limit() const;
    bool give_up();
    /// Always false, for `advance` to give. `shortfall` says why the work is not all done.
    bool end(const std::string& shortfall = {});
    void take_stand_in();

    std::vector<Attempt> attempts_;
    Wishes wishes_;
    Means means_;
    std::shared_ptr<Report> report_;
    Listing listing_;

    int cost_ = 0;
    std::size_t attempt_ = 0;
    std::optional<Walk> walk_;
    std::uint64_t nodes_ = 0;
    /// Those that the solver has not heard of yet.
    std::uint64_t untold_nodes_ = 0;
    bool is_stopped_ = false;
};

} // namespace cubist::step
