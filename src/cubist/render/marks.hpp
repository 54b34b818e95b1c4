#pragma once

#include "cubist/cube/centre_twists.hpp"
#include "cubist/cube/facelets.hpp"
#include "cubist/cube/geometry.hpp"

#include <optional>

namespace cubist::render {

/// The marks that show the way up of a picture cube's centres. They are stuck to the centres, so a
/// rotation of a solved cube turns some of them, though no centre is then twisted.
class CentreMarks {
public:
    /// The mark of an upright centre starts by pointing up in the net.
    explicit CentreMarks(const CentreTwists& twists);

    CentreMarks after(const Algorithm& moves) const;

    const CentreTwists& twists() const { return twists_; }
    /// Where the mark on a face points, in space.
    Vector heading(Face face) const { return headings_[index(face)]; }

private:
    CentreTwists twists_;
    std::array<Vector, 6> headings_;
};

/// Nothing for a cube without pictures.
using Marks = std::optional<CentreMarks>;

inline Marks after(const Marks& marks, const Algorithm& moves) {
    return marks ? Marks(marks->after(moves)) : marks;
}

inline bool is_solved(const Facelets& cube, const Marks& marks) {
    return cube.is_solved() && (!marks || marks->twists() == CentreTwists{});
}

/// A mark is a chevron. These lengths are in half stickers.
struct MarkShape {
    float size;
    /// From the sticker's middle, along the heading.
    float offset;
};

/// It makes room for a letter by moving to the sticker's edge.
constexpr MarkShape mark_shape(bool letters) {
    return letters ? MarkShape{0.27F, 0.68F} : MarkShape{0.6F, 0.05F};
}

} // namespace cubist::render
