#pragma once

// A coordinate is one aspect of a cube, as a number that a move changes without regard to the rest.

#include "cubist/solve/reduction/generators.hpp"
#include "cubist/solve/reduction/places.hpp"

#include <functional>
#include <memory>
#include <span>
#include <unordered_map>

namespace cubist::reduction {

using Value = std::uint32_t;

class Coordinate {
public:
    virtual ~Coordinate() = default;

    /// Nothing, if the phase's moves cannot take this cube to the goal.
    virtual std::optional<Value> read(const Stickers& cube) const = 0;
    /// Writes, for each parent in turn, its value after each of the phase's moves.
    virtual void expand(std::span<const Value> parents, Value* children) const = 0;
};

/// Which of 24 places hold a piece with the label 1, as one bit for each place.
class Subset final : public Coordinate {
public:
    Subset(Places places, Label label, const Generators& moves);

    std::optional<Value> read(const Stickers& cube) const override;
    void expand(std::span<const Value> parents, Value* children) const override;

    /// For each edge, the bits of the two places that have its colours.
    std::array<Value, 12> places_by_edge(const Stickers& cube) const;

private:
    Places places_;
    Label label_;
    std::size_t move_count_;
    /// For each byte of a value, each setting of it, and each move: where those bits go.
    std::vector<Value> images_;
};

/// A coordinate with so few values that a table lists what each move does to each.
class Listed : public Coordinate {
public:
    void expand(std::span<const Value> parents, Value* children) const final;

    /// The values are the numbers below this.
    Value count() const { return static_cast<Value>(next_.size() / move_count_); }

protected:
    explicit Listed(const Generators& moves) : move_count_(moves.size()) {}

    void list_next(Value value) { next_.push_back(static_cast<std::uint16_t>(value)); }

private:
    std::size_t move_count_;
    std::vector<std::uint16_t> next_;
};

/// Something about a cube that each of a phase's moves either always flips or never does.
using Parity = std::function<bool(const Stickers&)>;

/// What an `Arrangement` sees of a cube. It must fit in 64 bits.
struct View {
    Places places;
    Label label = nullptr;
    /// Whether it matters only which labels are equal, as when edges are paired.
    bool is_relative = false;
    std::vector<Parity> parities;

    int label_bits() const { return is_relative ? 4 : 1; }
    std::uint64_t key_of(const Stickers& cube) const;
};

/// Every arrangement of a view's labels that the moves can reach, numbered as they were found.
class Arrangement final : public Listed {
public:
    Arrangement(View view, const Generators& moves, std::span<const Stickers> goals);

    std::optional<Value> read(const Stickers& cube) const override;

private:
    View view_;
    std::unordered_map<std::uint64_t, Value> values_;
};

/// Where four of the edges lie in 12 places: `order_count * set + order`, where the set is that of
/// the places, and the order says which edge is in which.
class FourEdges final : public Listed {
public:
    static constexpr Value set_count = 495;
    static constexpr Value order_count = 24;

    FourEdges(Places places, const Generators& moves);

    /// For the four edges that belong between U and D.
    std::optional<Value> read(const Stickers& cube) const override;

    /// The place of each edge.
    std::array<std::uint8_t, 12> locate(const Stickers& cube) const;
    Value value_of(int first, int second, int third, int fourth) const {
        return values_[((first * 12 + second) * 12 + third) * 12 + fourth];
    }

    /// The `order`th of the ways to list 0 to 3. It gives each edge's rank among the four places.
    static std::array<int, 4> ranks_in(Value order);

private:
    Places places_;
    std::vector<std::uint16_t> values_;
};

/// Every cube that the sets of moves, one after another, can make of a solved one. Of cubes with
/// equal keys, only the first is kept.
std::vector<Stickers> reachable(int size, std::span<const Generators> move_sets,
                                const std::function<std::uint64_t(const Stickers&)>& key);

} // namespace cubist::reduction
