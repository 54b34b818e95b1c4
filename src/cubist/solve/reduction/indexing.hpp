#pragma once

#include "cubist/solve/reduction/coordinate.hpp"

#include <memory>

namespace cubist::reduction {

/// Says where in a table the values of one or two coordinates lie.
class Indexing {
public:
    virtual ~Indexing() = default;

    virtual std::size_t size() const = 0;
    /// The entry for each of `count` values of the two coordinates. With one coordinate, `second`
    /// is not used.
    virtual void find(const Value* first, const Value* second, std::size_t count,
                      std::uint32_t* entries) const = 0;
    /// Values that have this entry.
    virtual std::pair<Value, Value> values_at(std::uint32_t entry) const = 0;
};

/// For a `Subset` with this many members.
std::unique_ptr<Indexing> subset_indexing(int members);
/// For a `Subset` of the middle edges' places, which has one place of each edge.
std::unique_ptr<Indexing> flip_indexing();
/// For two `Subset`s that should be equal. The entry is the number of members that one of them has
/// and the other lacks, so it loses what it would take to follow a move.
std::unique_ptr<Indexing> mismatch_indexing();
/// For a coordinate whose values are the numbers below `count`.
std::unique_ptr<Indexing> plain_indexing(Value count);
/// For two `FourEdges` of the same edges, where it matters only which piece pairs with which.
std::unique_ptr<Indexing> pairing_indexing();

} // namespace cubist::reduction
