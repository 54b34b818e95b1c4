#pragma once

#include "cubist/solve/reduction/coordinate.hpp"

namespace cubist::reduction {

/// Which of 24 places hold a piece with the label 1, as one bit for each place.
class Subset final : public Coordinate {
public:
    /// Which wing of each edge is the high one may be chosen in this many ways.
    static constexpr std::size_t choices = 2048;

    Subset(Places places, Label label, const Generators& moves);

    std::optional<Value> read(const Stickers& cube) const override;
    void expand(std::span<const Value> parents, Value* children) const override;
    void follow(const Value* parents, std::span<const Branch> branches,
                Value* children) const override;
    /// Only for the places of edges.
    bool list_choices(const Stickers& cube, Value* values) const override;

private:
    Places places_;
    Label label_;
    std::size_t move_count_;
    /// For each byte of a value, each setting of it, and each move: where those bits go.
    std::vector<Value> images_;
};

} // namespace cubist::reduction
