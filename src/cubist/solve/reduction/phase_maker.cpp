#include "cubist/solve/reduction/phase_maker.hpp"

#include "cubist/solve/reduction/all_edges.hpp"
#include "cubist/solve/reduction/four_edges.hpp"
#include "cubist/solve/reduction/subset.hpp"

#include <algorithm>
#include <unordered_set>

namespace cubist::reduction {
namespace {

/// Every cube that the moves can make of a solved one. Of cubes with equal keys, only the first is
/// kept.
std::vector<Stickers> reachable(int size, const Generators& moves,
                                const std::function<std::uint64_t(const Stickers&)>& key) {
    std::vector cubes{Stickers(Facelets(size))};
    std::unordered_set seen{key(cubes.front())};
    for (std::size_t done = 0; done < cubes.size(); ++done) {
        for (const Generator& move : moves) {
            const Stickers next = cubes[done].after(*move.sources);
            if (seen.insert(key(next)).second) {
                cubes.push_back(next);
            }
        }
    }
    return cubes;
}

} // namespace

PhaseMaker::PhaseMaker(PhaseName name, Tactic tactic, int size, Generators moves, Generators later)
    : later_(std::move(later)) {
    phase_.name = name;
    phase_.tactic = tactic;
    phase_.size = size;
    phase_.moves = std::move(moves);
}

std::size_t PhaseMaker::add(std::unique_ptr<Coordinate> coordinate, Value count) {
    phase_.coordinates.push_back(std::move(coordinate));
    counts_.push_back(count);
    return counts_.size() - 1;
}

std::size_t PhaseMaker::add(View view) {
    const std::vector<Stickers> goals =
        reachable(phase_.size, later_, [&](const Stickers& cube) { return view.key_of(cube); });
    auto arrangement = std::make_unique<Arrangement>(std::move(view), phase_.moves, goals);
    const Value count = arrangement->count();
    return add(std::move(arrangement), count);
}

std::size_t PhaseMaker::add_four_edges(Places places) {
    return add(std::make_unique<FourEdges>(std::move(places), phase_.moves), 0);
}

std::size_t PhaseMaker::add_all_edges(const Places& wings) {
    return add(std::make_unique<AllEdges>(wings, phase_.moves), AllEdges::count);
}

void PhaseMaker::estimate(std::size_t listed, std::optional<std::size_t> extra) {
    add_estimate({listed, listed, plain_indexing(counts_[listed])}, extra);
}

void PhaseMaker::estimate_pairing(std::size_t first, std::size_t second) {
    add_estimate({first, second, pairing_indexing()});
}

std::size_t PhaseMaker::add_subset(Places places, Label label) {
    return add(std::make_unique<Subset>(std::move(places), label, phase_.moves), 0);
}

void PhaseMaker::estimate_subset(std::size_t subset, std::unique_ptr<Indexing> indexing) {
    add_estimate({subset, subset, std::move(indexing)});
}

void PhaseMaker::count_mismatches(std::size_t first, std::size_t second) {
    phase_.estimates.push_back({first, second, mismatch_indexing()});
}

void PhaseMaker::add_estimate(Estimate estimate, std::optional<std::size_t> extra) {
    if (extra) {
        estimate.extra = *extra;
        estimate.extra_count = counts_[*extra];
    }
    Columns columns(phase_.coordinates.size(), {0});
    const auto entry_of = [&](const Stickers& cube) {
        for (const std::size_t i : {estimate.first, estimate.second, estimate.extra}) {
            columns[i][0] = phase_.coordinates[i]->read(cube).value();
        }
        std::uint32_t entry = 0;
        estimate.find(columns, 1, &entry);
        return entry;
    };
    for (const Stickers& goal : reachable(phase_.size, later_, entry_of)) {
        estimate.goals.push_back(entry_of(goal));
    }
    std::sort(estimate.goals.begin(), estimate.goals.end());
    phase_.estimates.push_back(std::move(estimate));
}

Phase PhaseMaker::finish(const Rotations& grips, const Rotations& renamings, std::size_t choices) {
    for (const Matrix& grip : grips) {
        for (const Matrix& renaming : renamings) {
            phase_.variants.emplace_back(grip, renaming);
        }
    }
    phase_.choices = choices;
    return std::move(phase_);
}

} // namespace cubist::reduction
