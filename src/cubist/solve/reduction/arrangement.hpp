#pragma once

#include "cubist/solve/reduction/coordinate.hpp"

#include <functional>
#include <unordered_map>

namespace cubist::reduction {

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

} // namespace cubist::reduction
