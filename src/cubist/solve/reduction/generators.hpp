#pragma once

#include "cubist/cube/geometry.hpp"

#include <initializer_list>
#include <string_view>

namespace cubist::reduction {

/// A turn of an outer block: a face, with `depth - 1` layers behind it.
struct Generator {
    Face face;
    int depth;
    int turns;
    const StickerSources* sources;

    bool turns_block_of(const Generator& other) const {
        return face == other.face && depth == other.depth;
    }
};

/// The moves that a phase may use.
using Generators = std::vector<Generator>;

/// Each text is for one depth of block, from 1. "U R2" allows every turn of U and D, and half turns
/// of R and L. Half of an even cube is turned only from U, R or F, since turning the other half
/// does the same to the cube.
Generators generators_of(int size, std::initializer_list<std::string_view> by_depth);

} // namespace cubist::reduction
