#pragma once

// The page or screen on which a photographed net lies, found from the rows and columns of its
// stickers. Nothing here knows the net's size or shape.

#include "cubist/vision/net/tiles.hpp"

namespace cubist::vision {

struct Page {
    /// Of about one size, and near one another. They are in the picture's pixels.
    std::vector<ColouredTile> tiles;
    /// From the picture to a plane in which rows are level and columns plumb. There the tiles lie
    /// around the origin, with about one unit from each to the next.
    finder::Homography straighten;
};

/// The pages on which the tiles lie, those with the most tiles first.
std::vector<Page> find_pages(std::vector<ColouredTile> tiles);

} // namespace cubist::vision
