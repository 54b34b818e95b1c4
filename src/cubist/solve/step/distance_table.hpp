#pragma once

#include "cubist/solve/step/space.hpp"
#include "cubist/tables/table.hpp"

namespace cubist::step {

/// For every joint value of some coordinates, the least cost of bringing those to the goal. No cube
/// reaches the whole goal for less.
class DistanceTable {
public:
    /// The space must outlive the recipe. It builds quickest with the largest coordinate first.
    static TableRecipe recipe(const Space& space, const std::vector<int>& chosen);
    DistanceTable(const Space& space, const std::vector<int>& chosen, Table table);

    /// `value_of` gives the value of a coordinate, by its number in the space.
    template <class ValueOf> int distance(ValueOf value_of) const {
        std::size_t index = 0;
        for (const Term term : terms_) {
            index += value_of(term.coordinate) * term.stride;
        }
        return static_cast<int>(table_.bytes()[index]);
    }

    std::size_t size() const { return table_.bytes().size(); }
    /// Whether it has every coordinate of the other, which then adds nothing.
    bool covers(const DistanceTable& other) const;

private:
    struct Term {
        int coordinate;
        std::size_t stride;
    };

    std::vector<Term> terms_;
    Table table_;
};

} // namespace cubist::step
