#pragma once

#include "cubist/cube/puzzle.hpp"

namespace cubist {

/// `Table(size)`, made when it is first needed and then shared by all threads. A program that
/// meets only one size pays for no other. `size` must be one that a `Puzzle` can have.
template <class Table, int Size = Puzzle::smallest> const Table& per_size(int size) {
    if constexpr (Size < Puzzle::largest) {
        if (size > Size) {
            return per_size<Table, Size + 1>(size);
        }
    }
    static const Table table(Size);
    return table;
}

} // namespace cubist
