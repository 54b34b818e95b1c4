#include "cubist/solve/speed/chain.hpp"

#include "cubist/solve/speed/grips.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace cubist::speed {
namespace {

/// What a link may spend on each candidate that it wants. With few candidates to go on from, it
/// would otherwise search very deep to make up the number.
constexpr std::uint64_t nodes_for_each_candidate = 300;
/// What the work around a search is counted as, so that it too ends a call of `advance`.
constexpr std::uint64_t nodes_for_each_lead = 10;
constexpr std::uint64_t nodes_for_each_call = 1000;

/// The same on every machine, so that the answers are.
std::uint64_t digest(const step::Position& cube) {
    std::uint64_t sum = 0;
    for (int orbit = 0; orbit < cube.orbit_count(); ++orbit) {
        std::array<std::uint64_t, step::most_places / 8> words{};
        std::memcpy(words.data(), cube[orbit].data(), sizeof words);
        for (const std::uint64_t word : words) {
            constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
            sum = (sum ^ (sum >> 32) ^ word) * golden_ratio;
        }
    }
    return sum;
}

} // namespace

Algorithm Route::moves() const {
    Algorithm whole = inspection;
    for (const Algorithm& part : parts) {
        whole += part;
    }
    return whole;
}

Chain::Chain(std::span<const Link> links, std::span<const Start> starts, std::size_t width)
    : links_(links), width_(width), layers_(links.size() + 1) {
    for (const Start& start : starts) {
        // Between equals, the cube stays as it is held.
        layers_[0].push_back({0, start.inspection, 0, start.inspection.empty() ? 0 : 1});
        cubes_before_.push_back(start.cube);
    }
}

std::optional<Route> Chain::advance() {
    for (const std::uint64_t end = nodes_ + nodes_for_each_call; !is_over() && nodes_ < end;) {
        if (collected_ < cubes_before_.size()) {
            collect_leads();
        } else if (turns_ > most_turns_ || turns_ >= std::ssize(leads_)) {
            next_link();
        } else if (leads_[turns_].empty()) {
            ++turns_;
        } else if (has_enough()) {
            was_cut_short_ = true;
            next_link();
        } else if (follow_lead() && link_ + 1 == links_.size()) {
            return last_route();
        }
    }
    return std::nullopt;
}

void Chain::collect_leads() {
    const std::size_t parent = collected_++;
    const step::Position& cube = cubes_before_[parent];
    for (Way& way : links_[link_].ways(cube)) {
        const int least = way.solver != nullptr
                              ? way.solver->lower_bound(seen_after_y(cube, way.y_turns))
                              : length(way.moves, Metric::Stm);
        file({parent, std::move(way)}, layers_[link_][parent].turns + least);
        nodes_ += nodes_for_each_lead;
    }
    nodes_before_ = nodes_;
}

void Chain::file(Lead lead, int turns) {
    if (turns <= most_turns_) {
        leads_.resize(std::max<std::size_t>(leads_.size(), turns + 1));
        leads_[turns].push_back(std::move(lead));
    }
}

/// Whether that gave a new candidate.
bool Chain::follow_lead() {
    std::deque<Lead>& leads = leads_[turns_];
    Lead& lead = leads.front();
    nodes_ += nodes_for_each_lead;
    if (!walk_) {
        view_ = seen_after_y(cubes_before_[lead.parent], lead.way.y_turns);
        if (lead.way.solver == nullptr || lead.way.solver->goal().is_met(view_)) {
            const bool is_new = keep(lead, std::move(lead.way.moves));
            leads.pop_front();
            return is_new;
        }
        walk_.emplace(*lead.way.solver, view_, turns_ - layers_[link_][lead.parent].turns);
    }
    const std::uint64_t walked = walk_->nodes();
    std::optional<Algorithm> moves = walk_->advance();
    nodes_ += walk_->nodes() - walked;
    const bool is_new = moves && keep(lead, std::move(*moves));
    if (walk_->is_over()) {
        walk_.reset();
        Lead deeper = std::move(lead);
        leads.pop_front();
        file(std::move(deeper), turns_ + 1);
    }
    return is_new;
}

/// Makes a candidate of moves from `view_`, unless an earlier one, which is no longer, left the
/// same cube. A whole solve always does.
bool Chain::keep(const Lead& lead, Algorithm moves) {
    step::Position cube = view_.after(moves);
    if (const Regrip regrip = links_[link_].regrip; regrip != Regrip::Never) {
        const Gripped best =
            in_best_grip({lead.way.y_turns, std::move(moves)}, regrip == Regrip::InInspection);
        cube = seen_after_y(cube, best.y_turns - lead.way.y_turns);
        moves = best.written();
    }
    if (link_ + 1 < links_.size()) {
        if (!seen_.insert(digest(cube)).second) {
            return false;
        }
        cubes_after_.push_back(cube);
    }
    const int sum = layers_[link_][lead.parent].awkwardness + awkwardness(moves);
    layers_[link_ + 1].push_back({lead.parent, std::move(moves), turns_, sum});
    return true;
}

bool Chain::has_enough() const {
    const std::size_t made = layers_[link_ + 1].size();
    return made >= width_ ||
           (made > 0 && nodes_ - nodes_before_ >= nodes_for_each_candidate * width_);
}

void Chain::next_link() {
    ++link_;
    cubes_before_ = std::exchange(cubes_after_, {});
    seen_.clear();
    collected_ = 0;
    leads_.clear();
    turns_ = 0;
    walk_.reset();
}

Route Chain::last_route() const {
    const Candidate* candidate = &layers_.back().back();
    Route route{
        {}, std::vector<Algorithm>(links_.size()), candidate->turns, candidate->awkwardness};
    for (std::size_t link = links_.size(); link-- > 0;) {
        route.parts[link] = candidate->moves;
        candidate = &layers_[link][candidate->parent];
    }
    route.inspection = candidate->moves;
    return route;
}

} // namespace cubist::speed
