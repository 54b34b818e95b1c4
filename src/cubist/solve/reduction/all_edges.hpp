#pragma once

#include "cubist/solve/reduction/coordinate.hpp"

namespace cubist::reduction {

/// For the wing in each high place, the low place of the other wing of its edge. That is an even
/// permutation of 12, and the value is its rank among those.
class AllEdges final : public Coordinate {
public:
    static constexpr Value count = 239'500'800;

    AllEdges(const Places& wings, const Generators& moves);

    std::optional<Value> read(const Stickers& cube) const override;
    void expand(std::span<const Value> parents, Value* children) const override;
    void follow(const Value* parents, std::span<const Branch> branches,
                Value* children) const override;

private:
    /// Where `images_` has each of a permutation's pairs.
    using Rows = std::array<const std::uint64_t*, 12>;

    Rows rows_of(Value value) const;
    static Value after(const Rows& rows, std::size_t move);

    Places wings_;
    std::size_t move_count_;
    /// For each high place, each low place and each move: that pair after the move, as a part of a
    /// permutation that has four bits for each high place.
    std::vector<std::uint64_t> images_;
};

} // namespace cubist::reduction
