#include "cubist/robot/cubotino/pi_actions.hpp"
#include "robot/support.hpp"

#include <regex>

namespace cubist::robot::cubotino {
namespace {

using namespace std::chrono_literals;

std::string tuned_settings() { return read_file(own_data("robot/Cubotino_T_servo_settings.txt")); }

ServoSettings settings_with(const std::string& pattern, const std::string& replacement) {
    const ScratchDirectory folder;
    write_file(folder / "s.txt",
               std::regex_replace(tuned_settings(), std::regex(pattern), replacement));
    return read_servo_settings(folder / "s.txt");
}

TEST(ServoSettings, AreReadAsCubotinoSavesThem) {
    const auto [cover, holder] = settings_with("\n", "\r\n");
    EXPECT_THAT((std::array{cover.flip, cover.read, cover.open, cover.closed, cover.eased}),
                ElementsAre(550us, 950us, 1200us, 1600us, 1600us));
    EXPECT_EQ(cover.easing, 0s) << "since it does not ease";
    EXPECT_THAT(holder.stops, ElementsAre(680us, 1550us, 2460us));
    EXPECT_THAT(holder.past_clockwise, ElementsAre(0us, 1610us, 2500us));
    EXPECT_THAT(holder.past_counter_clockwise, ElementsAre(600us, 1480us, 0us));

    EXPECT_EQ(settings_with(R"x("(-?[0-9.]+)")x", "$1").holder.stops, holder.stops);
    EXPECT_EQ(settings_with(R"("b_rel_CCW.*\n"b_rel_CW)", "\"b_extra_sides").holder.stops[0],
              640us);
    EXPECT_EQ(read_servo_settings({}).cover.eased, 1490us);
}

TEST(ServoSettings, ThatCouldHarmTheRobotAreRefused) {
    for (const auto& [pattern, replacement, problem] :
         {std::tuple{"\"-0.95\"", "\"-9.5\"", "from -1 to 1 for t_servo_flip"},
          {"\"-0.3\"", "\"0,3\"", "for t_servo_open"},
          {"\"-0.3\"", "\"nan\"", "for t_servo_open"},
          {"\"-0.3\"", "\"0.3\"", "t_servo_open between"},
          {"b_home", "home", "lacks b_home"},
          {"\\}", "", "which are JSON"}}) {
        EXPECT_THAT(error_of([&] { settings_with(pattern, replacement); }).what(),
                    HasSubstr(problem));
    }
}

/// As the robot's makers define its codes. The holder must stay within 90 degrees of home.
Algorithm moves_in_codes(const std::string& codes) {
    const std::map<std::string, std::pair<std::string, int>> meanings{
        {"F1", {"x'", 0}},  {"F2", {"x2", 0}}, {"F3", {"x", 0}},   {"S1", {"y'", 1}},
        {"S3", {"y", -1}},  {"S0", {"y2", 2}}, {"S4", {"y2", -2}}, {"R1", {"D", 1}},
        {"R3", {"D'", -1}}, {"R0", {"D2", 2}}, {"R4", {"D2", -2}}};
    Algorithm moves;
    int holder = 0;
    for (std::size_t at = 0; at < codes.size(); at += 2) {
        const auto& [move, quarters] = meanings.at(codes.substr(at, 2));
        moves += parse_algorithm(move);
        holder += quarters;
        EXPECT_LE(std::abs(holder), 1) << codes;
    }
    return moves;
}

TEST(Cubotino, PlansAreInItsOwnCodes) {
    Workshop shop(load_rig("cubotino"), Facelets());
    Random random(1);
    for (int i = 0; i < 20; ++i) {
        const Facelets cube = random_cube(random).facelets();
        EXPECT_TRUE(
            cube.after(moves_in_codes(shop.robot.plan(cube, hasty).lines.at(0))).is_solved());
    }
}

TEST(Cubotino, ItsScanShowsTheFacesAsItsOwnProgramSeesThem) {
    const Optics optics = load_rig("cubotino").optics;
    const vision::PatchLayout layout = optics.layout();
    const vision::Patch& top_left = *std::ranges::min_element(
        layout.patches, {}, [](const vision::Patch& patch) { return patch.area.x + patch.area.y; });
    std::string names;
    for (const std::optional<int> facelet : top_left.facelets) {
        names += sticker_name(3, facelet.value());
    }
    EXPECT_EQ(names, "U9B1D9F9R9L1");
}

TEST(Cubotino, AStopSaysAllThatHappenedToTheCube) {
    for (const char* rig : {"cubotino", "cubotino-base"}) {
        for (int tenths = 25; tenths < 120; tenths += 7) {
            Workshop shop(load_rig(rig), Facelets(), {"stop=" + std::to_string(tenths / 10.0)});
            const Halt halt = halt_of([&] { shop.robot.move(parse_algorithm("D R U' F2 L B")); });
            ASSERT_EQ(halt.code(), ErrorCode::Cancelled) << halt.what();
            EXPECT_TRUE(halt.knows_cube());
            EXPECT_EQ(shop.cube_letters(), Facelets().after(halt.completed()).str());
            EXPECT_LT(seconds_in(shop.robot.now()), tenths / 10.0 + 3.5);
        }
    }
}

TEST(Cubotino, FaultsShow) {
    const Facelets cube = Facelets().after(parse_algorithm("R U F"));
    Workshop jammed(load_rig("cubotino"), cube, {"missed-steps=20"});
    EXPECT_THAT(halt_of([&] { jammed.robot.solve(cube); }).what(), HasSubstr("jammed"));

    Workshop blind(load_rig("cubotino"), cube, {"camera-fails=3"});
    const Halt halt = halt_of([&] { blind.robot.scan(); });
    EXPECT_EQ(blind.cube_letters(), cube.after(halt.completed()).str());
    EXPECT_TRUE(blind.robot.solve({}).solved);

    EXPECT_FALSE(
        Workshop(load_rig("cubotino-base"), cube, {"missed-steps=20"}).robot.solve({}).solved);
}

} // namespace
} // namespace cubist::robot::cubotino
