#include "cubist/cube/cubies.hpp"
#include "cubist/cube/pattern.hpp"
#include "support/puzzles.hpp"

namespace cubist::testing {
namespace {

constexpr std::size_t fixed_centres_of_three = 2;

std::vector<int> centre_twists(std::string_view moves) {
    const Pattern picture =
        Pattern(Puzzle(3), Pattern::Centres::Marked).after(parse_algorithm(moves));
    std::vector<int> twists;
    for (const Pattern::Piece centre : picture.pieces(fixed_centres_of_three)) {
        twists.push_back(centre.orientation);
    }
    return twists;
}

TEST(Pattern, MovesAsTheStickersDo) {
    Random random(6);
    for (const Puzzle puzzle : every_puzzle) {
        for (int round = 0; round < 10; ++round) {
            const Algorithm moves = layer_moves(puzzle, random, 20);
            const Facelets stickers = Facelets(puzzle.size()).after(moves);
            ASSERT_EQ(Pattern(puzzle).after(moves), Pattern(stickers));
            ASSERT_EQ(Pattern(puzzle, Pattern::Centres::Marked).after(moves).facelets(), stickers);
        }
    }
}

TEST(Pattern, NumbersPiecesAsTheFastCubeDoes) {
    Random random(7);
    const Cube cube = random_cube(random);
    const Pattern pattern(cube.facelets());
    for (const PieceKind kind : all_piece_kinds) {
        int slot = 0;
        for (const auto [number, orientation] : pattern.pieces(static_cast<std::size_t>(kind))) {
            EXPECT_EQ((Placement{number, orientation}), cubies_of(cube).at(kind, slot++));
        }
    }
}

TEST(Pattern, MarkedCentresCarryATwist) {
    const char* const half_twist = "(U R L U2 R' L')2";
    EXPECT_THAT(centre_twists("U F' D2"), ElementsAre(1, 0, 3, 2, 0, 0));
    EXPECT_THAT(centre_twists(half_twist), ElementsAre(2, 0, 0, 0, 0, 0));
    // B lies upside down, as seen by what rolls over U and D.
    EXPECT_THAT(centre_twists("x"), ElementsAre(0, 1, 0, 2, 3, 2));
    EXPECT_EQ(Pattern(Puzzle(3)).after(parse_algorithm(half_twist)), Pattern(Puzzle(3)));
}

TEST(Pattern, AMaskIgnoresPiecesAndMakesOthersAlike) {
    const Facelets oriented_top("UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB");
    const Facelets cross("????U????????R??R?????F??F??D?DDD?D?????L??L?????B??B?");
    const auto reaches = [](const Facelets& mask, std::string_view moves) {
        const Pattern solved{Puzzle(3)};
        return solved.after(parse_algorithm(moves)).masked(mask) == solved.masked(mask);
    };
    EXPECT_TRUE(reaches(oriented_top, "R U R' U' R' F R2 U' R' U' R U R' F'"));
    EXPECT_FALSE(reaches(oriented_top, "R U R' U R U2 R'"));
    EXPECT_TRUE(reaches(cross, "R U R' F' U F"));
    EXPECT_FALSE(reaches(cross, "D"));
}

TEST(Pattern, MaskingAndMovingCommute) {
    Random random(8);
    for (const Puzzle puzzle : every_puzzle) {
        Facelets mask(puzzle.size());
        for (const Orbit& orbit : orbits(puzzle.size())) {
            for (const Slot& slot : orbit.slots) {
                for (int side = 0; side < slot.sides && slot.sides > 1; ++side) {
                    mask[slot.stickers[side]] = random() % 2 == 0 ? '?' : mask[slot.stickers[side]];
                }
            }
        }
        const Algorithm moves = layer_moves(puzzle, random, 20);
        const Pattern masked_first = Pattern(puzzle).masked(mask).after(moves);
        EXPECT_EQ(masked_first, Pattern(puzzle).after(moves).masked(mask));
        EXPECT_EQ(masked_first.facelets(), mask.after(moves));
    }
}

TEST(Pattern, MasksSingleCentresOnlyIfTheyAreMarked) {
    Facelets mask(4);
    mask[5] = '?';
    const Algorithm turn = parse_algorithm("U");
    EXPECT_EQ(Pattern(Puzzle(4), Pattern::Centres::Marked).after(turn).masked(mask).facelets(),
              mask.after(turn));
    EXPECT_EQ(error_of([&] { Pattern(Puzzle(4)).masked(mask); }).code(),
              ErrorCode::InvalidArgument);
}

} // namespace
} // namespace cubist::testing
