#pragma once

// The search of a picture for faces of four rows or more. It runs beside that for smaller faces.

#include "cubist/vision/big/grids.hpp"
#include "cubist/vision/photos.hpp"

#include <functional>

namespace cubist::vision::big {

class FaceSearch {
public:
    explicit FaceSearch(const finder::Pyramid& pyramid) : pyramid_(pyramid) {}

    /// Grows faces from guesses at a cell. True once one is so good that finer scales are no use.
    bool try_cells(std::span<const finder::Tile> seeds);
    /// A small face may be part of a big one, or the whole of one with faint seams. This looks
    /// around and into the best of them.
    void try_small_grids(std::span<const finder::Grid> small_grids);

    /// Gives the photo the best face of each big size, and takes away any that is a part of one.
    void
    add_faces(Photo& photo,
              const std::function<std::optional<FoundFace>(const finder::Grid*)>& sample) const;

private:
    const finder::Grid* best(int size) const;
    bool is_convinced() const;
    bool has_explored(const finder::Tile& seed) const;

    const finder::Pyramid& pyramid_;
    std::vector<Patchwork> patchworks_;
    std::vector<finder::Grid> grids_;
};

} // namespace cubist::vision::big
