#include "cubist/cube/pattern.hpp"
#include "cubist/cube/picture_cube.hpp"
#include "support/checks.hpp"

namespace cubist::testing {
namespace {

std::string twists_from(std::string_view moves) {
    return list_of(twists_after({}, parse_algorithm(moves)));
}

TEST(CentreTwists, FollowTheMovesAsTheCubeIsThenHeld) {
    EXPECT_EQ(twists_from("U R2 F'"), "U,R2,F'");
    EXPECT_EQ(twists_from("(U R L U2 R' L')2"), "U2");
    EXPECT_EQ(twists_from("x y2 z'"), "");
    EXPECT_EQ(twists_from("U x"), "B");
    EXPECT_EQ(twists_from("r"), "L");
    EXPECT_EQ(twists_from("M"), "R,L'");
}

TEST(CentreTwists, AgreeWithTheGeneralModelAfterAnyMoves) {
    Random random(1);
    const std::size_t centres = orbits(3).size() - 1;
    const Pattern solved(Puzzle(3), Pattern::Centres::Marked);
    for (int i = 0; i < 100; ++i) {
        Algorithm moves;
        for (int j = 0; j < i % 20; ++j) {
            const Face face = all_faces[random() % 6];
            const int turns = static_cast<int>(1 + random() % 3);
            moves.emplace_back(face, turns, static_cast<Layers>(random() % 4));
        }
        // The same turns with the centres held still, which then have the colours of their faces.
        const Pattern still = solved.after(to_face_turns(moves));
        const Facelets stickers = Facelets().after(moves);
        const CentreTwists twists = twists_after({}, moves);
        for (std::size_t slot = 0; slot < 6; ++slot) {
            const char colour = letter(orbits(3)[centres].slots[slot].faces[0]);
            for (const Face face : all_faces) {
                if (stickers[9 * index(face) + 4] == colour) {
                    ASSERT_EQ(twists[index(face)], still.pieces(centres)[slot].orientation)
                        << to_string(moves);
                }
            }
        }
        EXPECT_NO_THROW(check_twists(Cube(moves), twists));
    }
}

TEST(CentreTwists, AreReadFromAListOfTurnedCentres) {
    EXPECT_EQ(parse_twists("F' , R2 U"), (CentreTwists{1, 2, 3, 0, 0, 0}));
    EXPECT_EQ(parse_twists(""), CentreTwists{});
    for (const auto& [list, cause] : {std::pair{"U,U2", "U centre is named twice"},
                                      {"M", "M is not a centre"},
                                      {"U,Q", "cannot be read"}}) {
        const Error error = error_of([text = list] { parse_twists(text); });
        EXPECT_EQ(error.code(), ErrorCode::InvalidArgument);
        EXPECT_THAT(error.what(), HasSubstr(cause));
    }
}

TEST(CentreTwists, MustHaveTheParityOfTheCorners) {
    const Error lone = error_of([] { check_twists(Cube(), parse_twists("U")); });
    EXPECT_EQ(lone.code(), ErrorCode::TwistedCentre);
    EXPECT_THAT(lone.what(), HasSubstr("an even number"));
    EXPECT_THAT(error_of([] { check_twists(read_cube("R"), parse_twists("R2")); }).what(),
                HasSubstr("an odd number"));
}

TEST(CentreTwists, CountInAReplay) {
    const Algorithm twist = parse_algorithm("(U R L U2 R' L')2");
    EXPECT_TRUE(solves_picture(twist, Cube(), parse_twists("U2")));
    EXPECT_FALSE(solves_picture(twist, Cube(), {}));
    EXPECT_FALSE(solves_picture({}, Cube(), parse_twists("U2")));
    EXPECT_FALSE(solves_picture(parse_algorithm("U2"), Cube(), parse_twists("U2")));
}

} // namespace
} // namespace cubist::testing
