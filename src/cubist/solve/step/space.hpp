#pragma once

#include "cubist/solve/step/coordinate.hpp"

#include <span>

namespace cubist::step {

/// All that a step's tables are derived from. To its search, a cube is one value of each
/// coordinate.
struct Space {
    Generators generators;
    std::vector<Coordinate> coordinates;

    /// Each joint value of some coordinates at which the goal may be met, as `visit(values)`.
    template <class Visit> void for_each_goal(std::span<const int> chosen, Visit visit) const {
        std::vector<Coordinate::Value> values(chosen.size());
        const auto fill = [&](auto& self, std::size_t alternative, std::size_t next) -> void {
            if (next == chosen.size()) {
                visit(values);
                return;
            }
            for (const Coordinate::Value value : coordinates[chosen[next]].goals()[alternative]) {
                values[next] = value;
                self(self, alternative, next + 1);
            }
        };
        for (std::size_t i = 0; i < coordinates[chosen[0]].goals().size(); ++i) {
            fill(fill, i, 0);
        }
    }

    std::vector<int> all_coordinates() const;
    /// How many joint values some coordinates have, and how many of those `for_each_goal` gives.
    double size_of(std::span<const int> chosen) const;
    double goals_of(std::span<const int> chosen) const;
    /// A name for a table of some coordinates, which differs if its bytes would.
    std::string table_name(std::string_view kind, std::span<const int> chosen) const;
};

} // namespace cubist::step
