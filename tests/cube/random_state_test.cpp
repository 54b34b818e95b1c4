#include "cubist/cube/pattern.hpp"
#include "cubist/cube/random_state.hpp"
#include "support/puzzles.hpp"

#include <set>

namespace cubist::testing {
namespace {

TEST(RandomState, IsLegalAndFixedByItsSeed) {
    for (const Puzzle puzzle : every_puzzle) {
        Random random(1);
        Random twin(1);
        for (int i = 0; i < 20; ++i) {
            const Facelets cube = random_facelets(random, puzzle.size());
            EXPECT_NO_THROW(check_solvable(cube)) << cube.str();
            EXPECT_EQ(cube, random_facelets(twin, puzzle.size()));
        }
    }
}

TEST(RandomState, ShowsEachColourEquallyOftenOnEachSticker) {
    constexpr int cubes = 1200;
    for (const int size : {4, 7}) {
        Random random(2);
        std::vector<std::string> seen(Puzzle(size).sticker_count());
        for (int i = 0; i < cubes; ++i) {
            const Facelets cube = random_facelets(random, size);
            for (int sticker = 0; sticker < cube.count(); ++sticker) {
                seen[sticker] += cube[sticker];
            }
        }
        for (int sticker = 0; sticker < std::ssize(seen); ++sticker) {
            if (size == 7 && sticker % 49 == 24) {
                continue;
            }
            for (const char colour : std::string_view("URFDLB")) {
                // Five standard deviations.
                EXPECT_NEAR(std::count(seen[sticker].begin(), seen[sticker].end(), colour), 200, 65)
                    << sticker_name(size, sticker);
            }
        }
    }
}

TEST(RandomState, HasEveryParityOfCornersAndWings) {
    const auto is_odd = [](const std::vector<Pattern::Piece>& pieces) {
        bool odd = false;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                odd ^= pieces[j].number > pieces[i].number;
            }
        }
        return odd;
    };
    for (const int size : {4, 5}) {
        Random random(3);
        std::set<std::pair<bool, bool>> parities;
        for (int i = 0; i < 40; ++i) {
            const Pattern cube(random_facelets(random, size));
            const std::size_t wings = size == 4 ? 1 : 2;
            parities.emplace(is_odd(cube.pieces(0)), is_odd(cube.pieces(wings)));
        }
        EXPECT_EQ(parities.size(), 4U);
    }
}

} // namespace
} // namespace cubist::testing
