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
        return distances()[index];
    }

    /// An entry's index is the sum of each coordinate's value times its stride.
    struct Term {
        int coordinate;
        std::size_t stride;
    };
    const std::vector<Term>& terms() const { return terms_; }
    const std::uint8_t* distances() const {
        return reinterpret_cast<const std::uint8_t*>(table_.bytes().data());
    }

    /// No entry is greater, so it rules out no cube that has this much to spend.
    int deepest() const { return deepest_; }
    std::size_t size() const { return table_.bytes().size(); }
    /// Whether it has every coordinate of the other, which then adds nothing.
    bool covers(const DistanceTable& other) const;

private:
    std::vector<Term> terms_;
    Table table_;
    int deepest_ = 0;
};

} // namespace cubist::step
