#include "cubist/solve/step/table_plan.hpp"

#include "cubist/solve/step/perimeter.hpp"

namespace cubist::step {
namespace {

/// The most entries that a distance table has, at each stage of growth.
constexpr std::array distance_budgets{3e5, 6e6, 1e8, 1.6e9};
/// More would cost a search more lookups than they save it.
constexpr int most_tables_per_budget = 3;
/// A perimeter spreads from every cube that meets the goal, so those must be few.
constexpr double most_goals_for_a_perimeter = 2'000;
/// Each perimeter has at least this many times the entries of the one that it replaces.
constexpr double least_perimeter_growth = 5;
constexpr double smallest_perimeter = 500;
/// One with two axes of half turns grows so slowly that only this ends the list.
constexpr int largest_radius = 24;

/// Each table starts from the largest coordinate that none has yet, and takes in what else fits:
/// first those that none has, and pieces of other orbits before more of its own.
void add_distance_tables(std::vector<PlannedTable>& plan, const Space& space, double budget) {
    std::vector<int> by_size = space.all_coordinates();
    const auto is_larger = [&](int a, int b) {
        return space.coordinates[a].size() > space.coordinates[b].size();
    };
    std::stable_sort(by_size.begin(), by_size.end(), is_larger);
    std::vector<bool> is_used(by_size.size());
    int tables = 0;
    for (const int first : by_size) {
        if (is_used[first] || tables == most_tables_per_budget) {
            continue;
        }
        const auto rank = [&](int i) {
            return std::pair(bool{is_used[i]},
                             space.coordinates[i].orbit() == space.coordinates[first].orbit());
        };
        std::vector<int> others = by_size;
        std::stable_sort(others.begin(), others.end(),
                         [&](int a, int b) { return rank(a) < rank(b); });
        std::vector<int> chosen{first};
        for (const int other : others) {
            if (other != first && space.size_of(chosen) * space.size_of({&other, 1}) <= budget) {
                chosen.push_back(other);
            }
        }
        if (chosen.size() == 1) {
            continue;
        }
        ++tables;
        std::sort(chosen.begin(), chosen.end());
        std::stable_sort(chosen.begin(), chosen.end(), is_larger);
        std::for_each(chosen.begin(), chosen.end(), [&](int i) { is_used[i] = true; });
        if (std::none_of(plan.begin(), plan.end(),
                         [&](const PlannedTable& known) { return known.coordinates == chosen; })) {
            plan.push_back({chosen, 0, space.size_of(chosen), space.size_of(chosen)});
        }
    }
}

void add_perimeters(std::vector<PlannedTable>& plan, const Space& space, double memory) {
    if (space.goals_of(space.all_coordinates()) > most_goals_for_a_perimeter) {
        return;
    }
    double wanted = smallest_perimeter;
    for (int radius = 1; radius <= largest_radius && wanted < memory; ++radius) {
        if (const double entries = Perimeter::entries(space, radius); entries >= wanted) {
            plan.push_back({{}, radius, entries, entries * Perimeter::bytes_per_entry});
            wanted = entries * least_perimeter_growth;
        }
    }
}

} // namespace

bool PlannedTable::covers(const PlannedTable& other, const Space& space) const {
    if (is_perimeter() || other.is_perimeter()) {
        return coordinates.size() == space.coordinates.size() ||
               (other.is_perimeter() && other.radius <= radius);
    }
    return std::all_of(other.coordinates.begin(), other.coordinates.end(), [&](int i) {
        return std::find(coordinates.begin(), coordinates.end(), i) != coordinates.end();
    });
}

std::vector<PlannedTable> plan_tables(const Space& space, std::size_t memory) {
    if (space.coordinates.size() < 2) {
        return {};
    }
    auto room = static_cast<double>(memory);
    std::vector<PlannedTable> wanted;
    for (const double budget : distance_budgets) {
        add_distance_tables(wanted, space, budget);
    }
    add_perimeters(wanted, space, room);
    std::stable_sort(wanted.begin(), wanted.end(),
                     [](const auto& a, const auto& b) { return a.cost() < b.cost(); });

    std::vector<PlannedTable> plan;
    for (const PlannedTable& table : wanted) {
        // Distances are found in a second copy, which is then freed.
        if (table.bytes * (table.is_perimeter() ? 1 : 2) <= room) {
            room -= table.bytes;
            plan.push_back(table);
            if (table.coordinates.size() == space.coordinates.size()) {
                break;
            }
        }
    }
    return plan;
}

} // namespace cubist::step
