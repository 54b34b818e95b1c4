#pragma once

#include "cubist/solve/step/features.hpp"
#include "cubist/solve/step/generators.hpp"

#include <unordered_map>

namespace cubist::step {

/// Some features of one orbit, with their joint values numbered and a table of what each turn does
/// to those. Only values from which the turns reach the goal get a number, so the six corners that
/// R and U move have 120 orders, not 720.
class Coordinate {
public:
    using Value = std::uint16_t;
    /// Room for the 8! orders of the corners. Its table of turns then still fits a fast cache.
    static constexpr std::size_t most_values = 41'000;

    /// A row of the table can be read in whole groups of this many, even past the last one's end.
    static constexpr std::size_t lanes = 8;

    /// These two give nothing if there are more than `most_values`.
    static std::optional<Coordinate> of(const Feature& feature, const Generators& generators);
    std::optional<Coordinate> joined_with(const Coordinate& single) const;

    int orbit() const { return parts_.front().feature.orbit; }
    std::size_t size() const { return (after_.size() - lanes) / turns_; }
    /// Nothing, if no turns take these pieces to the goal.
    std::optional<Value> value_in(const Position& position) const;
    /// By turn.
    const Value* after(Value value) const { return &after_[value * turns_]; }
    /// By alternative of the goal.
    const std::vector<std::vector<Value>>& goals() const { return goals_; }
    /// Equal for equal turns and goals, so it can name a stored table.
    std::uint64_t fingerprint() const;

private:
    struct Part {
        Feature feature;
        std::unordered_map<PlaceSet, Value> numbers;
        /// By the value of the parts before, and then by its own. The first part has none.
        std::vector<Value> joint;
    };

    std::size_t turns_ = 1;
    std::vector<Part> parts_;
    std::vector<Value> after_;
    std::vector<std::vector<Value>> goals_;
};

/// The features of a goal, joined into as few coordinates as fit.
std::vector<Coordinate> coordinates_of(const StepGoal& goal, const Generators& generators);

} // namespace cubist::step
