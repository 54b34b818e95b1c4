#include "cubist/render/marks.hpp"

namespace cubist::render {

CentreMarks::CentreMarks(const CentreTwists& twists) : twists_(twists) {
    for (const Face face : all_faces) {
        headings_[index(face)] = rotation(face, twists[index(face)]) * (-1 * down_in_net(face));
    }
}

CentreMarks CentreMarks::after(const Algorithm& moves) const {
    CentreMarks result = *this;
    result.twists_ = twists_after(twists_, moves);
    for (const Move move : moves) {
        const Matrix turn = rotation(move.face(), move.turns());
        const std::array before = result.headings_;
        for (const Face face : all_faces) {
            if (takes_along(3, move, normal(face))) {
                result.headings_[index(turn * face)] = turn * before[index(face)];
            }
        }
    }
    return result;
}

} // namespace cubist::render
