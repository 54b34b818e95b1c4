#include "cubist/solve/reduction/beam.hpp"

#include <algorithm>
#include <cmath>

double knob(const std::string& name, double otherwise);

namespace cubist::reduction {
namespace {

constexpr std::size_t parents_in_batch = 32;
/// About a tenth of a millisecond's work.
constexpr std::uint64_t nodes_in_step = 10'000;
/// A beam that needs more moves than this has lost its way.
constexpr int most_moves = 50;

std::size_t at_least_one(double amount) { return static_cast<std::size_t>(std::ceil(amount)); }

} // namespace

Beam::Beam(const Step& step, std::span<const Candidate> starts, double effort)
    : step_(step), phase_(*step.phase), starts_(starts), width_(at_least_one(effort * step.width)),
      solutions_wanted_(at_least_one(effort * step.solutions)), trail_(step, starts),
      shortlist_(phase_), length_(starts.front().length()), last_length_(length_ + most_moves),
      parent_values_(phase_.coordinates.size()),
      entries_(std::max(Phase::most_choices, parents_in_batch * phase_.moves.size())),
      costs_(entries_.size()) {
    values_.assign(phase_.coordinates.size(), std::vector<Value>(entries_.size()));
    shortlist_.reset(2 * width_);
}

bool Beam::advance() {
    for (const std::uint64_t enough = nodes_ + nodes_in_step; !is_over_ && nodes_ < enough;) {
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

void Beam::offer_start(std::uint32_t candidate) {
    const Stickers cube = step_.view_of(starts_[candidate].cube);
    const std::size_t variants = step_.keeps_grip ? 1 : phase_.variants.size();
    for (std::size_t variant = 0; variant < variants; ++variant) {
        const std::size_t count = phase_.read(phase_.variants[variant].of(cube), values_);
        phase_.estimate(values_, count, entries_.data(), costs_.data());
        for (std::size_t i = 0; i < count; ++i) {
            if (costs_[i] < shortlist_.bar()) {
                shortlist_.offer({{candidate, static_cast<std::uint8_t>(variant), true}, costs_[i]},
                                 values_, i);
            }
        }
        nodes_ += count;
    }
}

void Beam::offer_children() {
    const std::size_t parents = std::min(parents_in_batch, parents_.size() - next_parent_);
    const std::size_t moves = phase_.moves.size();
    for (std::size_t i = 0; i < values_.size(); ++i) {
        phase_.coordinates[i]->expand({&parent_values_[i][next_parent_], parents},
                                      values_[i].data());
    }
    phase_.estimate(values_, parents * moves, entries_.data(), costs_.data());
    for (std::size_t parent = 0, i = 0; parent < parents; ++parent, ++next_parent_) {
        for (std::uint8_t move = 0; move < moves; ++move, ++i) {
            if (costs_[i] < shortlist_.bar()) {
                shortlist_.offer({{parents_[next_parent_], move}, costs_[i]}, values_, i);
            }
        }
    }
    nodes_ += parents * moves;
}

void Beam::close_level() {
    keep_best();
    const bool had_none = solutions_.empty();
    for (const Trail::Position goal : goals_) {
        trail_.collect(goal, length_, solutions_wanted_, solutions_);
    }
    if (had_none && !solutions_.empty()) {
        last_length_ = length_ + knob("extra", 2);
    }
    is_over_ = solutions_.size() == solutions_wanted_ || length_ == last_length_ ||
               (parents_.empty() && next_start_ == starts_.size());
    ++length_;
}

void Beam::keep_best() {
    const std::vector<std::uint32_t> ranking = shortlist_.ranking();
    std::vector<std::uint64_t> hashes(ranking.size());
    for (std::size_t i = 0; i < ranking.size(); ++i) {
        for (const Value value : shortlist_.values(ranking[i])) {
            hashes[i] = mixed(hashes[i] + 1, value);
        }
    }
    if (knob("v", 0) > 2 && !ranking.empty()) printf("  %d: best %d median %d of %zu\n", length_, shortlist_.entry(ranking[0]).cost, shortlist_.entry(ranking[ranking.size()/2]).cost, ranking.size());
    parents_.clear();
    next_parent_ = 0;
    for (std::vector<Value>& column : parent_values_) {
        column.clear();
    }
    trail_.reserve(ranking.size());
    constexpr std::size_t lookahead = 12;
    std::size_t used = 0;
    for (; used < ranking.size() && parents_.size() < width_; ++used) {
        trail_.prefetch(hashes[std::min(used + lookahead, hashes.size() - 1)]);
        const Shortlist::Entry& entry = shortlist_.entry(ranking[used]);
        const auto [position, is_new] = trail_.record(hashes[used], length_, entry.arrival);
        if (is_new && entry.cost == 0) {
            goals_.push_back(position);
        } else if (is_new) {
            parents_.push_back(position);
            auto column = parent_values_.begin();
            for (const Value value : shortlist_.values(ranking[used])) {
                column++->push_back(value);
            }
        }
    }
    // Many of those offered are old, or twins. The next level will have about the same share.
    shortlist_.reset(width_ * (used + 1) / (parents_.size() + 1) * 5 / 4 + width_ / 2 + 8);
}

} // namespace cubist::reduction
