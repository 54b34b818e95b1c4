#include "cubist/solve/step/distance_table.hpp"

#include "cubist/tables/distances.hpp"

#include <cstring>

namespace cubist::step {
namespace {

/// The first coordinate gives the column, and the others the row.
StateGrid grid_of(const Space& space, const std::vector<int>& chosen) {
    const Coordinate& first = space.coordinates[chosen[0]];
    const std::vector<int> others(chosen.begin() + 1, chosen.end());
    StateGrid grid{.rows = static_cast<std::size_t>(space.size_of(others)),
                   .columns = first.size(),
                   .goals = {},
                   .may_have_gaps = true};
    for (std::size_t turn = 0; turn < space.generators.turns().size(); ++turn) {
        grid.step_costs.push_back(space.generators.turns()[turn].cost);
        std::vector<std::uint16_t>& map = grid.column_maps.emplace_back(first.size());
        for (std::size_t value = 0; value < map.size(); ++value) {
            map[value] = first.after(value)[turn];
        }
    }
    grid.link = [&space, others](std::size_t row, int turn) {
        StateGrid::Link link{0, static_cast<std::size_t>(turn)};
        std::size_t stride = 1;
        for (const int i : others) {
            const Coordinate& coordinate = space.coordinates[i];
            link.row += stride * coordinate.after(row / stride % coordinate.size())[turn];
            stride *= coordinate.size();
        }
        return link;
    };
    space.for_each_goal(chosen, [&](const std::vector<Coordinate::Value>& values) {
        std::size_t row = 0;
        for (std::size_t i = chosen.size() - 1; i > 0; --i) {
            row = row * space.coordinates[chosen[i]].size() + values[i];
        }
        grid.goals.push_back({row, values[0]});
    });
    return grid;
}

} // namespace

TableRecipe DistanceTable::recipe(const Space& space, const std::vector<int>& chosen) {
    const auto plan = [&space, chosen](BuildPlan& work, std::span<std::byte> bytes) {
        struct Build {
            explicit Build(StateGrid made) : grid(std::move(made)), search(grid) {}
            StateGrid grid;
            DistanceSearch search;
        };
        const auto build = std::make_shared<Build>(grid_of(space, chosen));
        work.add(20, [build] { return build->search.next_round(); });
        work.add(1, {build->grid.jobs(), [build, bytes](std::size_t job) {
                         const std::size_t width = build->grid.columns;
                         build->grid.for_each_row_of(job, [&](std::size_t row) {
                             std::memcpy(&bytes[row * width], build->search.row(row), width);
                         });
                     }});
    };
    return {space.table_name("distances", chosen), 1,
            static_cast<std::size_t>(space.size_of(chosen)), plan};
}

DistanceTable::DistanceTable(const Space& space, const std::vector<int>& chosen, Table table)
    : table_(std::move(table)) {
    std::size_t stride = 1;
    for (const int i : chosen) {
        terms_.push_back({i, stride});
        stride *= space.coordinates[i].size();
    }
    std::uint8_t deepest = 0;
    for (const std::uint8_t distance : std::span(distances(), size())) {
        deepest = std::max(deepest, distance);
    }
    deepest_ = deepest;
}

bool DistanceTable::covers(const DistanceTable& other) const {
    return std::all_of(other.terms_.begin(), other.terms_.end(), [&](Term theirs) {
        return std::any_of(terms_.begin(), terms_.end(),
                           [&](Term own) { return own.coordinate == theirs.coordinate; });
    });
}

} // namespace cubist::step
