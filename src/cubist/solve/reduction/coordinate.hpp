#pragma once

// A coordinate is one aspect of a cube, as a number that a move changes without regard to the rest.

#include "cubist/solve/reduction/generators.hpp"
#include "cubist/solve/reduction/places.hpp"

#include <span>

namespace cubist::reduction {

using Value = std::uint32_t;

/// One move from one of a batch of positions.
struct Branch {
    std::uint16_t parent;
    std::uint16_t move;
};

class Coordinate {
public:
    virtual ~Coordinate() = default;

    /// Nothing, if the phase's moves cannot take this cube to the goal.
    virtual std::optional<Value> read(const Stickers& cube) const = 0;
    /// Writes, for each parent in turn, its value after each of the phase's moves.
    virtual void expand(std::span<const Value> parents, Value* children) const = 0;
    /// Writes the value after each branch. Branches of one parent are together.
    virtual void follow(const Value* parents, std::span<const Branch> branches,
                        Value* children) const = 0;
    /// If the value depends on a phase's choice, writes it for each choice, and returns true. The
    /// first is already there.
    virtual bool list_choices(const Stickers& /*cube*/, Value* /*values*/) const { return false; }
};

/// A coordinate with so few values that a table lists what each move does to each.
class Listed : public Coordinate {
public:
    void expand(std::span<const Value> parents, Value* children) const final;
    void follow(const Value* parents, std::span<const Branch> branches,
                Value* children) const final;

    /// The values are the numbers below this.
    Value count() const { return static_cast<Value>(next_.size() / move_count_); }

protected:
    explicit Listed(const Generators& moves) : move_count_(moves.size()) {}

    void list_next(Value value) { next_.push_back(static_cast<std::uint16_t>(value)); }

private:
    std::size_t move_count_;
    std::vector<std::uint16_t> next_;
};

/// The number of the place to which a move takes the piece in each place.
std::vector<int> destinations_among(const Places& places, const Generator& move);

} // namespace cubist::reduction
