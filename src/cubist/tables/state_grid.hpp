#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace cubist {

/// States laid out so that a step takes a whole row to one other row, and only permutes the
/// columns. Work on a row then touches a few other rows, which stay in the cache.
struct StateGrid {
    /// The step takes column c to column `column_maps[map][c] ^ toggle` of `row`.
    struct Link {
        std::size_t row = 0;
        std::size_t map = 0;
        std::uint16_t toggle = 0;
    };

    struct State {
        std::size_t row;
        std::size_t column;
    };

    std::size_t rows = 0;
    std::size_t columns = 0;
    /// The states at distance 0.
    std::vector<State> goals{State{0, 0}};
    /// Whether some states may have no way to a goal. Their distance is then given as 0.
    bool may_have_gaps = false;
    std::vector<int> step_costs;
    /// For each step, its group in the entries: 0..5.
    std::vector<int> step_groups;
    std::vector<std::vector<std::uint16_t>> column_maps;
    std::function<Link(std::size_t row, int step)> link;

    /// Enough rows for about a millisecond of work.
    std::size_t rows_per_job() const { return 1 + (1 << 16) / columns; }
    std::size_t jobs() const { return (rows + rows_per_job() - 1) / rows_per_job(); }

    template <class Visit> void for_each_row_of(std::size_t job, Visit visit) const {
        const std::size_t first = job * rows_per_job();
        for (std::size_t row = first; row < rows && row < first + rows_per_job(); ++row) {
            visit(row);
        }
    }
};

} // namespace cubist
