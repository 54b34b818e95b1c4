#include "cubist/solve/reduction/phase.hpp"

#include <algorithm>

namespace cubist::reduction {
namespace {

/// Swaps the two wings' roles in every even number of edges. After an odd number, the paired cube
/// would have one edge flipped.
void choose_high_wings(const Subset& wings, const Stickers& cube, std::vector<Value>& column) {
    const std::array<Value, 12> places = wings.places_by_edge(cube);
    for (std::size_t edge = 0, done = 1; edge < 11; ++edge, done *= 2) {
        const Value swap = places[edge] ^ places[11];
        for (std::size_t i = 0; i < done; ++i) {
            column[done + i] = column[i] ^ swap;
        }
    }
}

void choose_four_edges(const FourEdges& edges, const Stickers& cube, std::vector<Value>& column) {
    const std::array<std::uint8_t, 12> at = edges.locate(cube);
    Value* value = column.data();
    for (int a = 0; a < 12; ++a) {
        for (int b = 0; b < a; ++b) {
            for (int c = 0; c < b; ++c) {
                for (int d = 0; d < c; ++d) {
                    *value++ = edges.value_of(at[a], at[b], at[c], at[d]);
                }
            }
        }
    }
}

} // namespace

Variant::Variant(const Matrix& rotation, const Matrix& renaming)
    : grip_(face_map(rotation)), colours_(face_map(renaming * rotation)) {
    for (int size = 4; size <= Puzzle::largest; ++size) {
        sources_[size] = sticker_sources(size, rotation);
    }
}

std::size_t Phase::read(const Stickers& cube, Columns& columns) const {
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        const std::optional<Value> value = coordinates[i]->read(cube);
        if (!value) {
            return 0;
        }
        columns[i][0] = *value;
    }
    if (choice == Choice::None) {
        return 1;
    }
    const std::size_t count = choice == Choice::HighWings ? most_choices : FourEdges::set_count;
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        if (const auto* wings = dynamic_cast<const Subset*>(coordinates[i].get())) {
            choose_high_wings(*wings, cube, columns[i]);
        } else if (const auto* edges = dynamic_cast<const FourEdges*>(coordinates[i].get())) {
            choose_four_edges(*edges, cube, columns[i]);
        } else {
            std::fill_n(columns[i].begin(), count, columns[i][0]);
        }
    }
    return count;
}

void Phase::estimate(const Columns& columns, std::size_t count, std::uint32_t* entries,
                     std::uint16_t* costs) const {
    std::fill_n(costs, count, 0);
    for (const Estimate& estimate : estimates) {
        estimate.indexing->find(columns[estimate.first].data(), columns[estimate.second].data(),
                                count, entries);
        // No lookup waits for another or for a branch, so the processor has dozens under way.
        const std::uint8_t* const table = estimate.costs;
        for (std::size_t i = 0; i < count; ++i) {
            costs[i] += table[entries[i]];
        }
    }
}

} // namespace cubist::reduction
