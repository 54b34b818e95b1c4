#pragma once

#include "cubist/solve/teaching/palette.hpp"

namespace cubist::teaching {

/// Which side to solve first. What that means depends on each cube's centres.
class CrossColour {
public:
    /// A colour or a face, by name or letter. With no choice it is white, or else D.
    /// Throws `InvalidArgument` for anything else. Messages call the side `what`, a literal.
    explicit CrossColour(std::optional<std::string_view> choice, std::string_view what = "cross");

    /// Throws `InvalidArgument` if the cube has no such colour.
    Face on(const Palette& palette) const;

private:
    std::string_view what_;
    // R and B name both a colour and a face. The colour is meant, if the cube has it.
    std::optional<std::string_view> colour_;
    std::optional<Face> face_;
};

} // namespace cubist::teaching
