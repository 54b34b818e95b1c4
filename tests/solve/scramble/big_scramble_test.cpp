#include "cubist/solve/scramble/big_scramble.hpp"
#include "support/puzzles.hpp"

namespace cubist::testing {
namespace {

TEST(BigScramble, NeedsAtLeastTwoMoves) {
    const auto is_too_easy = [](std::string_view moves) {
        return is_too_easy_to_scramble(Facelets(4).after(Puzzle(4).parse(moves)));
    };
    for (const char* moves : {"", "x y", "R", "L2", "Dw' z", "y Bw"}) {
        EXPECT_TRUE(is_too_easy(moves)) << moves;
    }
    for (const char* moves : {"R U", "2R", "R L"}) {
        EXPECT_FALSE(is_too_easy(moves)) << moves;
    }
}

} // namespace
} // namespace cubist::testing
