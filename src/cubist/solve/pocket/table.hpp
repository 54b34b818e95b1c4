#pragma once

#include "cubist/cube/algorithm.hpp"
#include "cubist/solve/pocket/position.hpp"
#include "cubist/tables/store.hpp"

namespace cubist::pocket {

/// U, U2, U', R, ... F', numbered as by `Move::index`.
inline constexpr int turn_count = 9;

const Move& move_of(int turn);
constexpr bool is_half_turn(int turn) { return turn % 3 == 1; }
constexpr bool share_a_face(int turn, int other) { return turn / 3 == other / 3; }

/// What the table knows of one position. A look-up nearly always misses the cache, so it gives
/// several turns at once.
class Entry {
public:
    static constexpr int turns_held = 3;

    Entry(int distance, const std::array<int, turns_held>& turns)
        : nibbles_(static_cast<std::uint16_t>(distance << 12 | turns[2] << 8 | turns[1] << 4 |
                                              turns[0])) {}

    int distance() const { return nibbles_ >> 12; }
    /// The start of a shortest solution, with no two turns in a row of one face. Turns past its
    /// end mean nothing.
    int turn(int i) const { return nibbles_ >> 4 * i & 0xF; }

private:
    std::uint16_t nibbles_;
};

/// The bytes of a table.
struct TableContent {
    Position after(Position position, int turn) const {
        return {orders_after[position.order][turn], twists_after[position.twist][turn]};
    }

    std::array<std::array<std::uint16_t, turn_count>, Position::orders> orders_after;
    std::array<std::array<std::uint16_t, turn_count>, Position::twists> twists_after;
    std::array<Entry, Position::count> entries;
};

/// The distance of every position from solved, and how to get there.
class DistanceTable {
public:
    /// No two of U, R and F are opposite, so the axial metrics share the other two's tables.
    static TableRecipe recipe(Metric metric);

    DistanceTable(TableStore& store, Metric metric);

    int cost(int turn) const { return is_half_turn(turn) ? half_turn_cost_ : 1; }
    Entry entry(Position position) const { return content_->entries[position.index()]; }
    int distance(Position position) const { return entry(position).distance(); }
    Position after(Position position, int turn) const { return content_->after(position, turn); }

private:
    Table block_;
    const TableContent* content_;
    int half_turn_cost_;
};

} // namespace cubist::pocket
