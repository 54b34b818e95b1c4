#include "cubist/robot/planned_mechanism.hpp"
#include "robot/support.hpp"

namespace cubist::robot {
namespace {

std::string refusal_of(const std::string& text) {
    const Error error = error_of([&] { parse_rig("version = 1\n" + text); });
    EXPECT_EQ(error.code(), ErrorCode::InvalidArgument);
    return error.what();
}

std::string lego_refusal(const std::string& changes) {
    return refusal_of("base = 'lego'\n" + changes);
}

TEST(CustomRig, ASampleOfVersionOneStillLoads) {
    const Rig rig = load_rig(own_data("robot/rig-1-custom.toml"));
    const planning::Model& model =
        dynamic_cast<const PlannedMechanism&>(*rig.mechanism).router().model();
    EXPECT_EQ(model.states.size(), 15) << "18, less the three that are forbidden";
    EXPECT_EQ(model.states[0], "lid up, light off and table middle");
    EXPECT_EQ(model.states[model.look], "lid high, light off and table middle");
    EXPECT_TRUE(rig.mechanism->abilities().grips);
    const Plan plan = rig.mechanism->plan(parse_algorithm("D F' x'"));
    EXPECT_THAT(plan.lines, ElementsAre("LID 0", "TABLE 90", "LID 1", "ARM 1", "ARM 0", "LID 0",
                                        "TABLE -90", "LID 1"));
    EXPECT_DOUBLE_EQ(plan.seconds, 3.6);
}

TEST(CustomRig, TheManualsExampleGivesItsPlan) {
    const std::string page = read_file(own_data("../../docs/your-own-robot.md"));
    const auto block_after = [&](const std::string& start) {
        const std::size_t first = page.find(start) + start.size();
        return page.substr(first, page.find("```", first) - first);
    };
    Controller robot(parse_rig(block_after("```toml\n")), Workshop::store());
    EXPECT_EQ(robot.plan(Facelets().after(parse_algorithm("F D'"))).lines,
              split(block_after("--rig mine.toml\n"), '\n'));
}

TEST(CustomRig, KeepsAPartWithinItsLimits) {
    const Rig rig = load_rig(own_data("robot/rig-1-custom.toml"));
    Random random(1);
    int degrees = 0;
    for (const std::string& line : rig.mechanism->plan(random_moves(random, 200)).lines) {
        degrees += line.starts_with("TABLE") ? std::stoi(line.substr(6)) : 0;
        ASSERT_LE(std::abs(degrees), 90);
    }
    EXPECT_EQ(degrees, 0);
}

TEST(CustomRig, ChangesOneActionOfItsBase) {
    const Algorithm turn = parse_algorithm("D2");
    EXPECT_DOUBLE_EQ(rig_with("lego").mechanism->plan(turn).seconds, 1.7);
    EXPECT_DOUBLE_EQ(
        rig_with("lego", "actions.turn-half.seconds = 1").mechanism->plan(turn).seconds, 1.6);
    EXPECT_DOUBLE_EQ(rig_with("lego", "actions.turn-half = false").mechanism->plan(turn).seconds,
                     2);
}

/// To get from U to D, these must twist about another axis and back.
TEST(CustomRig, SolvesWithSliceAndWideTurns) {
    for (const char* moves : {"R L F D M", "R L Rw D", "R Lw F", "R L M U"}) {
        std::string text = "version = 1\nkind = 'custom'\n";
        for (const std::string& move : split(moves, ' ')) {
            text += "actions." + move + " = {seconds = 1, ";
            text += "moves = '" + move + "'}\n";
        }
        Workshop shop(parse_rig(text), Facelets());
        for (const char* scramble : {"U D", "F2 B' U", "R U2 F' D L2 B U' R2 D2 F L' B2"}) {
            shop.robot.move(parse_algorithm(scramble));
            const SearchSettings brief{.time = std::chrono::milliseconds(5), .threads = 1};
            EXPECT_TRUE(shop.robot.solve({}, brief).solved) << moves << ": " << scramble;
        }
    }
}

TEST(CustomRig, ParksAfterAStop) {
    Workshop shop(load_rig(own_data("robot/rig-1-custom.toml")), Facelets(), {"stop=0.5"});
    const Halt halt = halt_of([&] { shop.robot.move(parse_algorithm("D F' x'")); });
    EXPECT_EQ(to_string(halt.completed()), "D y");
    EXPECT_EQ(shop.cube_letters(), Facelets().after(halt.completed()).str());
}

TEST(CustomRig, SaysIfItCannotHoldTheCubeAsTheMovesDo) {
    Workshop shop(load_rig("gcode-grbl"), Facelets());
    std::vector<std::string> notes;
    for (const char* moves : {"R U", "r U"}) {
        shop.robot.move(parse_algorithm(moves),
                        {.on_note = [&](const std::string& note) { notes.push_back(note); }});
    }
    EXPECT_THAT(notes, ElementsAre(HasSubstr("cannot turn the cube over")));
}

TEST(CustomRig, RefusesAMechanismThatCannotSolve) {
    EXPECT_THAT(
        lego_refusal("actions.tilt = false"),
        HasSubstr("each of five faces by a quarter and on its own, and that holds for only D"));
    EXPECT_THAT(lego_refusal("actions = {turn-left = false, turn-right = false}"),
                HasSubstr("holds for none"));
    EXPECT_THAT(lego_refusal("size = 2\nactions.tilt = false"), HasSubstr("U, R and F, or their"));
    EXPECT_THAT(lego_refusal("actions.let-go = false"),
                HasSubstr("cannot get back from arm holding to the start, arm clear"));
    EXPECT_THAT(refusal_of("base = 'four-arm'\nsize = 3"), HasSubstr("four-arm-3x3"));
}

TEST(CustomRig, RefusesADescriptionThatIsInconsistent) {
    for (const auto& [changes, problem] : std::vector<std::pair<std::string, std::string>>{
             {"actions.tilt.needs.leg = 'up'", "line 3: actions.tilt.needs.leg is not one of the"},
             {"actions.tilt.needs.arm = 'up'", "must be clear or holding, not 'up'"},
             {"actions.tilt.seconds = 0", "seconds must be a number from 0.001"},
             {"actions.kick = {moves = 'x'}", "actions.kick.seconds is missing"},
             {"actions.tilt.moves = 'R U'", "more than one axis"},
             {"actions.tilt.moves = 'Q'", "must be moves"},
             {"actions.tilt.need = 1", "the nearest valid key is 'needs'"},
             {"actions.hold.shifts.arm = 1", "changes one part in two ways"},
             {R"(actions.tilt.send = "a\nb")", "must be one line"},
             {"parts.arm = ['clear', 'holding', 'clear']", "is in the list twice"},
             {"parts.arm = ['clear', 'holding', 'high']\nactions.tilt.needs.arm = 'high'",
              "actions.tilt is never possible"},
             {"parts.arm = ['clear', 'holding', 'high']\nlook.arm = 'high'", "is never reached"},
             {"forbidden.oops.arm = 'clear'", "forbids the start, which is arm clear"},
             {"serial.port = '/dev/ttyACM0'", "actions.hold.send is missing"},
             {"scan = {frame = [9, 9], any_way_up = true}\npatches.U5 = [1, 1, 2, 2]",
              "show all six centres"}}) {
        EXPECT_THAT(lego_refusal(changes), HasSubstr(problem));
    }
    EXPECT_THAT(refusal_of("kind = 'custom'"), HasSubstr("actions needs a table for each action"));
    EXPECT_THAT(refusal_of("base = 'gcode-grbl'\nscan = {frame = [9, 9], poses = ['x']}\n"
                           "patches.U5 = [1, 1, 2, 2]"),
                HasSubstr("is a pose that the robot's actions cannot reach"));
}

TEST(CustomRig, RefusesTooManyStates) {
    std::string changes;
    for (char part = 'a'; part < 'p'; ++part) {
        const std::string name{part};
        changes += "parts." + name + " = ['0', '1']\n";
        changes += "actions." + name + " = {seconds = 1, ";
        changes += "cycles." + name + " = 1}\n";
    }
    EXPECT_THAT(lego_refusal(changes), HasSubstr("more than 64 states"));
}

TEST(CustomRig, SaysWhatItCannotDo) {
    Controller robot(load_rig("lego"), Workshop::store());
    const auto refusal = [](auto job) { return std::string(error_of(job).what()); };
    EXPECT_THAT(refusal([&] { robot.move(parse_algorithm("R")); }), HasSubstr("only makes plans"));
    EXPECT_THAT(refusal([&] { robot.jog(Face::D, 1); }), HasSubstr("cannot jog"));
    EXPECT_THAT(refusal([&] { robot.scan(); }), HasSubstr("has no camera"));
    EXPECT_THAT(refusal([&] { robot.solve({}); }), HasSubstr("has no camera"));
}

} // namespace
} // namespace cubist::robot
