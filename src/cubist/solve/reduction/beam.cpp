#include "cubist/solve/reduction/beam.hpp"

#include <algorithm>

namespace cubist::reduction {
namespace {

constexpr std::size_t parents_in_batch = 32;
/// Most tables are too big for the nearest caches, so this many lookups are kept under way.
constexpr std::size_t lookahead = 48;
/// Solutions that are longer than the shortest by more than this never make up for it.
constexpr int extra_moves = 2;

} // namespace

Beam::Beam(const Step& step, std::span<const Candidate> starts, double effort)
    : StepSearch(step, starts, effort), trail_(step, starts), shortlist_(phase_),
      length_(starts.front().length()), last_length_(length_ + step.share.patience),
      parent_values_(phase_.coordinates.size()),
      entries_(std::max(phase_.choices, parents_in_batch * phase_.moves.size()) + lookahead),
      batch_{Columns(phase_.coordinates.size(), std::vector<Value>(entries_.size())),
             std::vector<std::uint16_t>(entries_.size())} {
    shortlist_.reset(work_, {});
}

bool Beam::advance() {
    for (const std::uint64_t enough = nodes_ + nodes_in_advance; !is_over_ && nodes_ < enough;) {
        if (next_parent_ < parents_.size()) {
            offer_children();
        } else if (next_start_ < starts_.size() && starts_[next_start_].length() == length_) {
            offer_start(next_start_++);
        } else {
            close_level();
            break;
        }
    }
    return !is_over_;
}

void Beam::evaluate(std::size_t count) {
    std::uint16_t* const costs = batch_.costs.data();
    std::uint32_t* const entries = entries_.data();
    std::fill_n(costs, count, 0);
    for (const Estimate& estimate : phase_.estimates) {
        estimate.find(batch_.values, count, entries);
        const std::byte* const table = estimate.table;
        for (std::size_t i = 0; i < count; ++i) {
            __builtin_prefetch(table + entries[i + lookahead]);
            costs[i] += std::to_integer<std::uint16_t>(table[entries[i]]);
        }
    }
    nodes_ += count;
}

void Beam::offer_start(std::uint32_t candidate) {
    const Stickers view = step_.view_of(starts_[candidate].cube);
    for (std::uint8_t variant = 0; variant < step_.variant_count(); ++variant) {
        const Stickers cube = phase_.variants[variant].of(view);
        if (!phase_.read(cube, batch_.values)) {
            continue;
        }
        phase_.list_choices(cube, batch_.values);
        evaluate(phase_.choices);
        shortlist_.offer(batch_, phase_.choices, [&](std::uint32_t /*choice*/) {
            return Trail::Arrival{candidate, variant, true};
        });
    }
}

void Beam::offer_children() {
    const std::size_t parents = std::min(parents_in_batch, parents_.size() - next_parent_);
    const auto moves = static_cast<std::uint32_t>(phase_.moves.size());
    for (std::size_t i = 0; i < parent_values_.size(); ++i) {
        phase_.coordinates[i]->expand({&parent_values_[i][next_parent_], parents},
                                      batch_.values[i].data());
    }
    evaluate(parents * moves);
    const Trail::Position* const first = &parents_[next_parent_];
    shortlist_.offer(batch_, parents * moves, [=](std::uint32_t child) {
        return Trail::Arrival{first[child / moves], static_cast<std::uint8_t>(child % moves)};
    });
    next_parent_ += parents;
}

void Beam::close_level() {
    const std::optional<int> highest_cost = shortlist_.highest_cost();
    const double offers_for_each = keep_chosen();
    const bool had_none = solutions_.empty();
    for (const Trail::Position goal : goals_) {
        trail_.collect(goal, length_, solutions_wanted_, solutions_);
    }
    if (had_none && !solutions_.empty()) {
        last_length_ = length_ + extra_moves;
    }
    is_over_ = solutions_.size() == solutions_wanted_ || length_ == last_length_ ||
               (parents_.empty() && next_start_ == starts_.size());

    // The next level will have about the same share of twins, and will hardly be dearer.
    std::optional<int> bar;
    if (++length_ == last_length_ && !solutions_.empty()) {
        bar = 1;
    } else if (highest_cost) {
        bar = *highest_cost + *highest_cost / 16 + 2;
    }
    const double wanted = static_cast<double>(work_) * std::min(offers_for_each, 6.0);
    shortlist_.reset(static_cast<std::size_t>(wanted), bar);
}

double Beam::keep_chosen() {
    const std::span<const std::uint32_t> chosen = shortlist_.chosen();
    trail_.reserve(chosen.size());
    parents_.resize(chosen.size());
    for (std::vector<Value>& column : parent_values_) {
        column.resize(chosen.size());
    }
    std::size_t kept = 0;
    constexpr std::size_t group = 32;
    for (std::size_t first = 0; first < chosen.size(); first += group) {
        const auto numbers = chosen.subspan(first, std::min(group, chosen.size() - first));
        std::array<std::uint64_t, group> hashes{};
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            for (const Value value : shortlist_.values(numbers[i])) {
                hashes[i] = mixed(hashes[i] + 1, value);
            }
            trail_.prefetch(hashes[i]);
        }
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const Shortlist::Entry& entry = shortlist_.entry(numbers[i]);
            const auto [position, is_new] = trail_.record(hashes[i], length_, entry.arrival);
            if (entry.cost == 0 && is_new && is_goal(shortlist_.values(numbers[i]))) {
                goals_.push_back(position);
                continue;
            }
            parents_[kept] = position;
            auto column = parent_values_.begin();
            for (const Value value : shortlist_.values(numbers[i])) {
                (*column++)[kept] = value;
            }
            kept += is_new ? 1 : 0;
        }
    }
    parents_.resize(kept);
    next_parent_ = 0;
    return static_cast<double>(chosen.size() + 1) / static_cast<double>(kept + 1);
}

/// A damaged table could call anything the goal.
bool Beam::is_goal(std::span<const Value> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        batch_.values[i][0] = values[i];
    }
    return phase_.is_goal(batch_.values);
}

} // namespace cubist::reduction
