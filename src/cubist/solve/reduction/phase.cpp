#include "cubist/solve/reduction/phase.hpp"

#include <algorithm>

namespace cubist::reduction {

void Estimate::find(const Columns& columns, std::size_t count, std::uint32_t* entries) const {
    indexing->find(columns[first].data(), columns[second].data(), count, entries);
    if (extra_count > 1) {
        std::transform(entries, entries + count, columns[extra].data(), entries,
                       [by = extra_count](std::uint32_t entry, Value v) { return entry * by + v; });
    }
}

void Estimate::set_values(std::uint32_t entry, Columns& columns, std::size_t row) const {
    if (extra_count > 1) {
        columns[extra][row] = entry % extra_count;
        entry /= extra_count;
    }
    const auto [first_value, second_value] = indexing->values_at(entry);
    columns[second][row] = second_value;
    columns[first][row] = first_value;
}

Variant::Variant(const Matrix& rotation, const Matrix& renaming)
    : grip_(face_map(rotation)), colours_(face_map(renaming * rotation)) {
    for (int size = 4; size <= Puzzle::largest; ++size) {
        sources_[size] = sticker_sources(size, rotation);
    }
}

bool Phase::read(const Stickers& cube, Columns& columns) const {
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        const std::optional<Value> value = coordinates[i]->read(cube);
        if (!value) {
            return false;
        }
        columns[i][0] = *value;
    }
    return true;
}

void Phase::list_choices(const Stickers& cube, Columns& columns) const {
    for (std::size_t i = 0; choices > 1 && i < coordinates.size(); ++i) {
        if (!coordinates[i]->list_choices(cube, columns[i].data())) {
            std::fill_n(columns[i].begin() + 1, choices - 1, columns[i][0]);
        }
    }
}

bool Phase::is_goal(const Columns& columns) const {
    return std::all_of(estimates.begin(), estimates.end(), [&](const Estimate& estimate) {
        std::uint32_t entry = 0;
        estimate.find(columns, 1, &entry);
        const std::vector<std::uint32_t>& goals = estimate.goals;
        return goals.empty() ? entry == 0 : std::binary_search(goals.begin(), goals.end(), entry);
    });
}

} // namespace cubist::reduction
