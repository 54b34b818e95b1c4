#include "support/puzzles.hpp"

namespace cubist::testing {
namespace {

std::string on_cube(int size, std::string_view text, Lowercase lowercase = Lowercase::Wide) {
    return to_string(Puzzle(size).parse(text, lowercase));
}

/// Whether some rotation of the whole cube makes one colouring into the other.
bool differ_by_a_rotation(const Facelets& a, const Facelets& b) {
    for (const char* top : {"", "x", "x2", "x'", "z", "z'"}) {
        for (const char* front : {"", "y", "y2", "y'"}) {
            if (a.after(parse_algorithm(top) + parse_algorithm(front)) == b) {
                return true;
            }
        }
    }
    return false;
}

TEST(Puzzle, HasTwoToSevenLayers) {
    EXPECT_EQ(Puzzle(7).sticker_count(), 294);
    EXPECT_EQ(Facelets(std::string(150, 'U')).size(), 5);
    EXPECT_THAT(error_of([] { return Puzzle(8); }).what(), HasSubstr("from 2 to 7, not 8"));
    EXPECT_EQ(error_of([] { return Facelets(1); }).code(), ErrorCode::InvalidArgument);
    EXPECT_EQ(error_of([] { return Facelets(std::string(384, 'U')); }).code(),
              ErrorCode::WrongLength);
    EXPECT_THAT(error_of([] { return Cube(Facelets(4)); }).what(), HasSubstr("4x4x4"));
}

TEST(Puzzle, MovesKeepTheirLayersUnderTheSimplestName) {
    EXPECT_EQ(on_cube(4, "3Rw 3r' r 2R 3R 4R 4Rw 2-3r 2-4r m"),
              "3Rw 3Rw' Rw 2R 2L' L' x 2-3Rw 3Lw' 2-3Rw'");
    EXPECT_EQ(on_cube(5, "3R M 3Rw2 m e s"), "M' M 3Rw2 2-4Rw' 2-4Uw' 2-4Fw");
    EXPECT_EQ(on_cube(7, "[3Rw: 2U] (3-4f)2'"), "3Rw 2U 3Rw' 3-4Fw' 3-4Fw'");
    EXPECT_EQ(on_cube(2, "r M 3Rw"), "Rw M x");
}

TEST(Puzzle, ReadsSmallLettersAsInnerLayersIfAsked) {
    EXPECT_EQ(on_cube(4, "r2 U2 Rr' (Ll)2 Rw 3r", Lowercase::Inner), "2R2 U2 Rw' Lw Lw Rw 3Rw");
    EXPECT_EQ(on_cube(3, "r", Lowercase::Inner), "Rw");
}

TEST(Puzzle, RefusesLayersThatItLacks) {
    EXPECT_THAT(error_of([] { on_cube(4, "R M"); }).what(),
                StartsWith("column 3: a 4x4x4 has no middle layer"));
    EXPECT_THAT(error_of([] { on_cube(5, "6Rw"); }).what(), HasSubstr("layers 1 to 5"));
    EXPECT_THAT(error_of([] { parse_algorithm("4Rw"); }).what(), HasSubstr("give its size"));
    EXPECT_THAT(error_of([] { Facelets(4).after(Puzzle(7).parse("5Rw")); }).what(),
                HasSubstr("no layer for the move 5Rw"));
    EXPECT_THAT(error_of([] { Facelets(6).after(parse_algorithm("M")); }).what(),
                HasSubstr("no layer for the move M"));
}

TEST(Puzzle, PrintsInvertsAndSimplifiesAnyMoves) {
    Random random(1);
    for (const Puzzle puzzle : every_puzzle) {
        const Facelets solved(puzzle.size());
        for (int round = 0; round < 50; ++round) {
            const Algorithm moves = layer_moves(puzzle, random, 30);
            const Facelets cube = solved.after(moves);
            ASSERT_EQ(puzzle.parse(to_string(moves)), moves);
            ASSERT_EQ(cube.after(inverse(moves)), solved);
            ASSERT_EQ(solved.after(puzzle.simplify(moves)), cube);
            ASSERT_THAT(puzzle.simplify(moves + inverse(moves)), IsEmpty());

            const Algorithm blocks = puzzle.without_rotations(moves);
            ASSERT_TRUE(differ_by_a_rotation(solved.after(blocks), cube)) << to_string(moves);
            ASSERT_EQ(puzzle.length(blocks), std::ssize(blocks));
            ASSERT_EQ(puzzle.length(moves), std::ssize(blocks));
        }
    }
}

TEST(Puzzle, SimplifiesAndCountsAsItsDocsSay) {
    const Puzzle four(4);
    EXPECT_EQ(to_string(four.simplify(four.parse("3Rw L 3Rw U Rw R' 2R' U"))), "3Rw2 L U2");
    EXPECT_EQ(to_string(four.without_rotations(four.parse("2R y 3Rw U"))), "Rw R' F R");
    EXPECT_EQ(to_string(Puzzle(2).simplify(parse_algorithm("r R M"))), "R2");
    EXPECT_EQ(four.length(four.parse("3Rw2 2U x")), 3);
    EXPECT_EQ(four.length(four.parse("3Rw2 2U x"), Metric::Qtm), 4);
    EXPECT_EQ(four.length(four.parse("R Rw Lw2 L U"), Metric::Axial), 2);
}

TEST(Puzzle, RandomMovesUseEveryCutAndNeverCancel) {
    Random random(2);
    for (const Puzzle puzzle : every_puzzle) {
        const Algorithm moves = random_moves(random, 500, puzzle.size());
        EXPECT_EQ(puzzle.simplify(moves), moves);
        std::vector<std::string> blocks;
        for (const Move move : moves) {
            blocks.push_back(to_string(move.with_turns(1)));
        }
        std::sort(blocks.begin(), blocks.end());
        EXPECT_EQ(std::unique(blocks.begin(), blocks.end()) - blocks.begin(),
                  3 * (puzzle.size() - 1));
    }
}

} // namespace
} // namespace cubist::testing
