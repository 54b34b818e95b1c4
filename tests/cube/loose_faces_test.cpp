#include "cubist/cube/loose_faces.hpp"

#include "cubist/cube/scheme.hpp"
#include "support/checks.hpp"

namespace cubist {
namespace {

TEST(LooseFaces, RotateWithoutTheirNeighbours) {
    const Facelets cube("abcdRRRRFFFFDDDDLLLLBBBB");
    EXPECT_EQ(with_face_rotated(cube, Face::U).str(), "cadbRRRRFFFFDDDDLLLLBBBB");
}

TEST(LooseFaces, GoWhereTheirCentresBelongAndTakeTheirMarksAlong) {
    Facelets cube = Facelets(3).after(parse_algorithm("R U2 F' L D B2 R' U F2 D' L2 B"));
    for (int i = 0; i < cube.count(); ++i) {
        cube[i] = colour_letters[index(face_from_letter(cube[i]).value())];
    }
    const std::string expected = cube.str().substr(0, 45) + std::string(9, Facelets::unknown);
    Facelets fitted(expected);
    std::vector<int> marks{0};
    fit_faces(fitted, marks);
    EXPECT_EQ(fitted.str(), expected);

    // U is turned, and changes places with R.
    std::string loose = with_face_rotated(Facelets(expected), Face::U).str();
    std::swap_ranges(loose.begin(), loose.begin() + 9, loose.begin() + 9);
    fitted = Facelets(loose);
    marks = {11};
    fit_faces(fitted, marks);
    EXPECT_EQ(fitted.str(), expected);
    EXPECT_EQ(marks, std::vector{0});
}

} // namespace
} // namespace cubist
