#pragma once

// Two ways to find the stickers of a net at any tilt. Both give them in the picture's pixels.

#include "cubist/vision/colour.hpp"
#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/face/pyramid.hpp"

namespace cubist::vision {

/// An area of one vivid colour: a sticker, or a whole face if nothing divides it.
struct ColouredTile {
    finder::Tile shape;
    bool has_corners = false;
    Rgb colour;
};

/// A weighted sum of the products of vectors' coordinates, which describes a shape's proportions.
struct Moments {
    double xx = 0;
    double xy = 0;
    double yy = 0;

    void add(Point vector, double weight);
    /// A parallelogram whose two sides have these moments together. It has one side upright.
    finder::Tile tile_at(Point centre) const;
};

/// The compact regions with no edge inside. Even a faint border keeps two apart, in any light.
std::vector<ColouredTile> tiles_between_edges(const finder::Pyramid& pyramid, int level);

/// The compact areas of one colour, which may be long, and have a letter printed on them.
std::vector<ColouredTile> tiles_of_one_colour(const finder::Pyramid& pyramid, int level);

} // namespace cubist::vision
