#include "cubist/render/words.hpp"
#include "fixtures.hpp"

#include <numeric>
#include <set>

namespace cubist::testing {
namespace {

using namespace render;

TEST(Scene, AgreesWithTheCubeModelForEveryMoveOnBothSizes) {
    ASSERT_EQ(every_move().size(), 54U);
    for (const int size : {2, 3}) {
        std::string labels(6 * size * size, ' ');
        std::iota(labels.begin(), labels.end(), 'A');
        const Facelets cube(labels);
        for (const Move move : every_move()) {
            const std::vector<PlacedSticker> turned = stickers_of({cube, move, 1});
            for (const PlacedSticker& expected : stickers_of({cube.after({move})})) {
                const PlacedSticker& same = turned[expected.colour - 'A'];
                ASSERT_LT(distance(same.position, expected.position), 1e-5) << to_string(move);
                ASSERT_LT(distance(same.normal, expected.normal), 1e-5) << to_string(move);
            }
        }
    }
}

TEST(Scene, TurnsByAnyFractionOfTheAngle) {
    constexpr int front_right = 23;
    const auto normal_after = [](std::string_view move, float fraction) {
        return stickers_of({Facelets(), move_named(move), fraction})[front_right].normal;
    };
    const float cos30 = std::sqrt(3.0F) / 2;
    EXPECT_LT(distance(normal_after("R", 1.0F / 3), {0, 0.5F, cos30}), 1e-5);
    EXPECT_LT(distance(normal_after("R'", 1.0F / 3), {0, -0.5F, cos30}), 1e-5);
    EXPECT_LT(distance(normal_after("R2", 0.5F), {0, 1, 0}), 1e-5);
    EXPECT_LT(distance(normal_after("M", 0.5F), {0, 0, 1}), 1e-5);
}

TEST(Scene, NamesTheStickersThatTurn) {
    EXPECT_THAT(turning_stickers(3, move_named("M")),
                ElementsAre(1, 4, 7, 19, 22, 25, 28, 31, 34, 46, 49, 52));
    EXPECT_EQ(turning_stickers(3, move_named("R")).size(), 21U);
    EXPECT_EQ(turning_stickers(3, move_named("Rw")).size(), 33U);
    EXPECT_EQ(turning_stickers(2, move_named("y")).size(), 24U);
    EXPECT_THAT(turning_stickers(2, move_named("M")), IsEmpty());
}

TEST(Words, TellEveryMoveFromEveryOther) {
    std::set<std::string> sentences;
    for (const Move move : every_move()) {
        sentences.insert(in_words(move));
    }
    EXPECT_EQ(sentences.size(), 54U);
    EXPECT_EQ(in_words(move_named("R")), "Turn the right face clockwise, front to top");
    EXPECT_EQ(in_words(move_named("B'")), "Turn the back face counter-clockwise, top to right");
    EXPECT_EQ(in_words(move_named("Dw2")), "Turn the two bottom layers half a turn");
    EXPECT_EQ(in_words(move_named("M")), "Turn the layer between left and right, front to bottom");
    EXPECT_EQ(in_words(move_named("y")), "Turn the whole cube, front to left");
}

} // namespace
} // namespace cubist::testing
