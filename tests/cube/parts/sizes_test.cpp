#include "cubist/cube/parts/frames.hpp"
#include "cubist/cube/parts/parts_cube.hpp"
#include "support/puzzles.hpp"

namespace cubist::testing {
namespace {

using namespace parts;

/// For each sticker of a face, row by row, its part's number among those of that type.
std::vector<int> ranks_on(int size, Face face, int row) {
    std::vector<int> ranks;
    for (int column = 0; column < size; ++column) {
        const Part part =
            part_at(size, sticker_at(size, (index(face) * size + row) * size + column).piece);
        ranks.push_back(part.number() - Part::all(part.type(), size).front().number());
    }
    return ranks;
}

TEST(PartsOfAnySize, AreNumberedAsInTheOriginalsDiagrams) {
    EXPECT_THAT(ranks_on(4, Face::U, 0), ElementsAre(4, 3, 15, 2));
    EXPECT_THAT(ranks_on(4, Face::F, 1), ElementsAre(22, 8, 14, 13));
    EXPECT_THAT(ranks_on(5, Face::L, 1), ElementsAre(31, 27, 33, 9, 34));
    EXPECT_THAT(ranks_on(7, Face::U, 1), ElementsAre(42, 55, 133, 85, 109, 61, 36));
    EXPECT_THAT(ranks_on(7, Face::R, 4), ElementsAre(13, 138, 12, 36, 6, 102, 16));
    EXPECT_EQ(Part::all(2).size(), 9U);
    EXPECT_EQ(Part::all(7).size(), 219U);
    EXPECT_EQ(PartsCube::solved(4).swipe(Part("UR", 4), 0, 0), Turn(Axis::Z, 2, 1, 4));
}

TEST(PartsOfAnySize, MoveAsTheStickersDoAndFormAGroup) {
    Random random(9);
    for (const Puzzle puzzle : every_puzzle) {
        const PartsCube solved = PartsCube::solved(puzzle.size());
        const Algorithm first = layer_moves(puzzle, random, 25);
        const Algorithm second = layer_moves(puzzle, random, 25);
        const PartsCube cube = solved.after(first);
        EXPECT_EQ(cube.facelets(), Facelets(puzzle.size()).after(first));
        EXPECT_EQ(PartsCube(cube.facelets()).facelets(), cube.facelets());
        EXPECT_EQ(cube * solved.after(second), cube.after(second));
        EXPECT_EQ(cube.inverse(), solved.after(inverse(first)));
        EXPECT_TRUE(PartsCube(Facelets(puzzle.size())).is_solved());
        EXPECT_EQ(solved.after(parse_algorithm("x y")).orientation(), 10);
        for (const Move move : first) {
            EXPECT_THAT(Turn(move, puzzle.size()).moves(), ElementsAre(move));
        }
    }
}

TEST(PartsOfAnySize, TakeAnyMaskAndRefuseAnotherSize) {
    EXPECT_EQ(to_string(Turn(Axis::X, 0b11010, 1, 5).moves()), "Rw 2L'");
    const PartsCube four = PartsCube::solved(4);
    EXPECT_THAT(error_of([&] { four.after(Turn(Axis::X, 4, 1)); }).what(), HasSubstr("4 layers"));
    EXPECT_THAT(error_of([&] { four.at(Part("UR")); }).what(), HasSubstr("4 layers"));
    EXPECT_THAT(error_of([&] { return four * PartsCube(); }).what(), HasSubstr("layers"));
    EXPECT_THAT(error_of([] { return Turn(Axis::X, 16, 1, 4); }).what(), HasSubstr("0 to 15"));
}

} // namespace
} // namespace cubist::testing
