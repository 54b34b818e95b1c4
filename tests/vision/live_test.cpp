#include "cubist/vision/live.hpp"
#include "support/checks.hpp"
#include "support/scans.hpp"
#include "support/scenes.hpp"

namespace cubist::testing {
namespace {

using vision::LiveState;
using vision::LiveTurn;

class LiveCapture : public ::testing::Test {
protected:
    /// Turns the cube as a whole, and holds it before the camera at ten frames a second.
    vision::LiveView hold(std::string_view rotation, double seconds = 0.8) {
        held = held.after(parse_algorithm(rotation));
        return show(photograph(held, Face::F, scene).image, seconds);
    }

    vision::LiveView show(const vision::Image& frame, double seconds) {
        vision::LiveView view;
        for (int i = 0; i < 10 * seconds; ++i) {
            view = scanner.feed(frame, now += 0.1);
        }
        return view;
    }

    void follow_the_advice() {
        constexpr std::array rotations{"", "y", "x'", "x2"};
        LiveTurn turn = LiveTurn::Any;
        for (int slot = 0; slot < 6; ++slot) {
            turn = hold(rotations.at(static_cast<int>(turn)), 4).turn;
            ASSERT_EQ(scanner.captured(), slot + 1);
            show(wall, 0.4);
        }
    }

    Scene scene{.width = 128, .height = 96, .extent = 0.6};
    const vision::Image wall{128, 96, {140, 140, 140}};
    Facelets held = in_colours(Cube(parse_algorithm("R U2 F' L D B2 R' U F2 D' L2 B")));
    vision::LiveScanner scanner;
    double now = 0;
};

TEST_F(LiveCapture, CapturesAFaceOnceItHoldsSteady) {
    EXPECT_EQ(show(wall, 0.1).state, LiveState::Searching);
    EXPECT_EQ(show(vision::Image(128, 96, {9, 9, 9}), 0.1).state, LiveState::TooDark);
    for (int i = 0; i < 10; ++i) {
        scene.shift.x = i % 2 == 0 ? -0.5 : 0.5;
        EXPECT_EQ(hold("", 0.1).steadiness, 0);
    }
    const vision::LiveView halfway = hold("", 0.2);
    EXPECT_EQ(halfway.state, LiveState::Holding);
    EXPECT_NEAR(halfway.steadiness, 0.4, 0.01);
    // One lost frame does not start the wait again.
    show(wall, 0.1);
    now += 0.15;
    EXPECT_EQ(hold("", 0.1).state, LiveState::Captured);
    EXPECT_EQ(hold("", 5).state, LiveState::Seen);
    EXPECT_EQ(scanner.captured(), 1);
    EXPECT_EQ(scanner.scan().scan.problem(), "1 of the six faces was captured");
}

TEST_F(LiveCapture, GivesTheCubeAsFirstHeldIfTheAdviceIsFollowed) {
    // The faces of the nearly solved cubes fit together in several ways, and the last has twins.
    for (const Facelets& cube : {Facelets(held), in_colours(Cube(parse_algorithm("R2 U2"))),
                                 in_colours(Cube(parse_algorithm("R2 F2"), 2))}) {
        scanner = vision::LiveScanner();
        held = cube;
        follow_the_advice();
        EXPECT_EQ(show(wall, 0.1).state, LiveState::Finished);
        EXPECT_EQ(scanner.scan().scan.result(), cube);
    }
}

TEST_F(LiveCapture, IgnoresRepeatsAndTakesAnyOrder) {
    const Facelets cube = held;
    hold("");
    hold("x");
    scene.gains = {0.9F, 0.75F, 0.55F};
    const vision::LiveView repeat = hold("x' z", 5);
    EXPECT_EQ(repeat.state, LiveState::Seen);
    EXPECT_EQ(repeat.slot, 0);
    EXPECT_EQ(repeat.advice, "Face 1 is already captured. Show another.");
    scene.gains = {1, 1, 1};
    for (const char* rotation : {"z' y'", "y2", "y", "x'"}) {
        hold(rotation);
    }
    EXPECT_TRUE(same_in_any_grip(scanner.scan().scan.result(), cube));
}

TEST_F(LiveCapture, OffersANearlySolvedCubeThatWasTurnedAgainstTheAdvice) {
    // As the advice would place these faces, they make a cube with its other end unsolved.
    const Facelets cube = held = in_colours(Cube(parse_algorithm("R U' R U R U R U' R' U' R2")));
    for (const char* rotation : {"", "y'", "y'", "y'", "x", "x2"}) {
        hold(rotation);
    }
    const vision::Scan scan = scanner.scan().scan;
    EXPECT_EQ(scan.status, vision::ScanStatus::Ambiguous);
    EXPECT_TRUE(gives_or_offers(scan, cube));
}

TEST_F(LiveCapture, TellsTheFacesOfASolvedCubeApart) {
    held = in_colours(Cube());
    follow_the_advice();
    EXPECT_TRUE(scanner.scan().scan.result().is_solved());
}

TEST_F(LiveCapture, RetakesAFace) {
    const Facelets cube = held;
    // The first face is shown with a layer turned.
    show(photograph(cube.after(parse_algorithm("U")), Face::F, scene).image, 0.8);
    for (const char* rotation : {"y", "y", "y", "x'", "x2"}) {
        hold(rotation);
    }
    ASSERT_TRUE(scanner.is_finished());
    EXPECT_FALSE(scanner.scan().scan.is_sure());
    scanner.retake(0);
    EXPECT_EQ(hold("").state, LiveState::Seen);
    held = cube;
    hold("");
    EXPECT_EQ(scanner.scan().scan.result(), cube);
    EXPECT_EQ(error_of([&] { scanner.retake(6); }).code(), ErrorCode::InvalidArgument);
}

TEST_F(LiveCapture, NeverTakesA2x2x2FaceTwiceWhileItStaysInView) {
    held = in_colours(Cube(parse_algorithm("R U F"), 2));
    hold("", 5);
    scene.shift.x = 0.9;
    hold("", 5);
    EXPECT_EQ(scanner.captured(), 1);
    EXPECT_TRUE(scanner.capture());
    EXPECT_EQ(scanner.captured(), 2);
    show(wall, 0.1);
    EXPECT_FALSE(scanner.capture());
}

TEST_F(LiveCapture, StartsAgainIfFourStickersWerePartOfNine) {
    show(photograph(in_colours(Cube::solved(2)), Face::F, scene).image, 0.8);
    ASSERT_EQ(scanner.slots()[0].value().size, 2);
    hold("");
    EXPECT_EQ(scanner.captured(), 1);
    EXPECT_EQ(scanner.slots()[0].value().size, 3);
}

} // namespace
} // namespace cubist::testing
