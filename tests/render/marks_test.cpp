#include "cubist/render/net.hpp"
#include "cubist/render/player.hpp"
#include "cubist/render/sheet.hpp"
#include "fixtures.hpp"

namespace cubist::testing {
namespace {

using namespace render;

/// Where each mark of a net points on the page, in the order URFDLB.
std::string directions_in_net(const CentreTwists& twists, NetShape shape) {
    Drawing drawing;
    draw_net(drawing, {Facelets(), shape, {}, CentreMarks(twists)}, {0, 0, 400, 400});
    std::string directions;
    for (const auto& item : drawing) {
        if (const Line* const mark = std::get_if<Line>(&item)) {
            const float x = 2 * mark->points[1].x - mark->points[0].x - mark->points[2].x;
            const float y = 2 * mark->points[1].y - mark->points[0].y - mark->points[2].y;
            directions += std::abs(x) > std::abs(y) ? (x > 0 ? '>' : '<') : (y > 0 ? 'v' : '^');
        }
    }
    return directions;
}

TEST(Marks, PointUpInANetUnlessTheyAreTwisted) {
    EXPECT_EQ(directions_in_net({1, 2, 3, 0, 0, 0}, NetShape::Horizontal), ">v<^^^");
    // B is upside down in this net.
    EXPECT_EQ(directions_in_net({}, NetShape::Vertical), "^^^^^v");
}

TEST(Marks, StayOnTheirCentres) {
    const CentreMarks upright({});
    const CentreMarks sliced = upright.after(parse_algorithm("M F"));
    EXPECT_EQ(sliced.heading(Face::F), normal(Face::R));
    EXPECT_EQ(sliced.heading(Face::U), normal(Face::F));
    EXPECT_EQ(sliced.heading(Face::R), normal(Face::U));
    EXPECT_TRUE(is_solved(Facelets(), upright.after(parse_algorithm("x y"))));
}

TEST(Marks, FollowAPlayerBothWays) {
    Player player(Facelets(), parse_algorithm("(U R L U2 R' L')2"), CentreMarks({}));
    player.play();
    EXPECT_FALSE(is_solved(player.cube(), player.marks()));
    player.advance(100);
    EXPECT_EQ(player.scene().marks.value().heading(Face::U), normal(Face::F));
    player.jump_to(2);
    player.step_back();
    player.advance(100);
    EXPECT_EQ(player.scene().marks.value().twists(), (CentreTwists{1, 0, 0, 0, 0, 0}));
}

TEST(Marks, DecideWhetherASheetSaysSolved) {
    const Algorithm twist = parse_algorithm("(U R L U2 R' L')2");
    const auto heading_from = [&](const CentreTwists& twists) {
        const Sheet sheet =
            lay_out_sheet(Facelets(), twist, {400, 600}, {1, 1}, {}, CentreMarks(twists));
        return std::get<Text>(sheet.text.front()).content;
    };
    EXPECT_EQ(heading_from({2, 0, 0, 0, 0, 0}), "Solved in 12 moves");
    EXPECT_EQ(heading_from({}), "12 moves");
}

} // namespace
} // namespace cubist::testing
