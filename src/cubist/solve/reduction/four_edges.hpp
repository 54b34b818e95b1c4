#pragma once

#include "cubist/solve/reduction/coordinate.hpp"

namespace cubist::reduction {

/// Where four of the edges lie in 12 places: `order_count * set + order`, where the set is that of
/// the places, and the order says which edge is in which.
class FourEdges final : public Listed {
public:
    static constexpr Value set_count = 495;
    static constexpr Value order_count = 24;

    FourEdges(Places places, const Generators& moves);

    /// For the four edges that belong between U and D.
    std::optional<Value> read(const Stickers& cube) const override;
    /// Each set of four edges.
    bool list_choices(const Stickers& cube, Value* values) const override;

    /// The `order`th of the ways to list 0 to 3. It gives each edge's rank among the four places.
    static std::array<int, 4> ranks_in(Value order);

private:
    /// The place of each edge.
    std::array<std::uint8_t, 12> locate(const Stickers& cube) const;
    Value value_of(int first, int second, int third, int fourth) const {
        return values_[((first * 12 + second) * 12 + third) * 12 + fourth];
    }

    Places places_;
    std::vector<std::uint16_t> values_;
};

} // namespace cubist::reduction
