#include "cubist/solve/reduction/phase_maker.hpp"

namespace cubist::reduction {

PhaseMaker::PhaseMaker(std::string name, int size, Generators moves, std::vector<Generators> later)
    : later_(std::move(later)) {
    phase_.name = std::move(name);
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

void PhaseMaker::estimate(std::size_t first, std::size_t second) {
    add_estimate(first, second,
                 product_indexing(counts_[first], first == second ? 1 : counts_[second]), later_);
}

void PhaseMaker::estimate_pairing(std::size_t first, std::size_t second) {
    add_estimate(first, second, pairing_indexing(), {});
}

std::size_t PhaseMaker::add_subset(Places places, Label label) {
    return add(std::make_unique<Subset>(std::move(places), label, phase_.moves), 0);
}

void PhaseMaker::estimate_subset(std::size_t subset, std::unique_ptr<Indexing> indexing) {
    add_estimate(subset, subset, std::move(indexing), {});
}

void PhaseMaker::count_mismatches(std::size_t first, std::size_t second, double weight) {
    phase_.estimates.push_back({first, second, mismatch_indexing(), {}, weight});
}

void PhaseMaker::add_estimate(std::size_t first, std::size_t second,
                              std::unique_ptr<Indexing> indexing,
                              std::span<const Generators> later) {
    const auto entry_of = [&](const Stickers& cube) {
        const Value a = phase_.coordinates[first]->read(cube).value();
        const Value b = phase_.coordinates[second]->read(cube).value();
        std::uint32_t entry = 0;
        indexing->find(&a, &b, 1, &entry);
        return entry;
    };
    std::vector<std::uint32_t> goals;
    for (const Stickers& goal : reachable(phase_.size, later, entry_of)) {
        goals.push_back(entry_of(goal));
    }
    phase_.estimates.push_back({first, second, std::move(indexing), std::move(goals)});
}

Phase PhaseMaker::finish(std::span<const Matrix> grips, std::span<const Matrix> renamings,
                         Choice choice) {
    for (const Matrix& grip : grips) {
        for (const Matrix& renaming : renamings) {
            phase_.variants.emplace_back(grip, renaming);
        }
    }
    phase_.choice = choice;
    return std::move(phase_);
}

} // namespace cubist::reduction
