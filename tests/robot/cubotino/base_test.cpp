#include "cubist/robot/cubotino/base_robot.hpp"
#include "cubist/robot/cubotino/virtual_base.hpp"
#include "cubist/robot/planned_mechanism.hpp"
#include "robot/support.hpp"

#include <regex>

namespace cubist::robot::cubotino {
namespace {

using namespace std::chrono_literals;

/// The host and the stand-in, with a wire between them that may change what the board says.
class BaseBench {
public:
    explicit BaseBench(std::string pattern = "^$", std::string replacement = "")
        : pattern_(std::move(pattern)), replacement_(std::move(replacement)) {}

    void run(const Plan& plan) {
        const auto& model = dynamic_cast<const PlannedMechanism&>(*rig.mechanism).router().model();
        const auto open = [this] { return std::make_unique<Wire>(*this); };
        open_base_robot(model, serial_, open, {simulation.clock(), stop_})->execute(plan, {});
    }
    Plan plan() const { return rig.mechanism->plan(parse_algorithm("F x'")); }

    Rig rig = load_rig("cubotino-base");
    Simulation simulation{rig.optics, {}};
    std::string sent;

private:
    class Wire : public Port {
    public:
        explicit Wire(BaseBench& bench)
            : bench_(bench), board_(open_virtual_base({}, bench.simulation)) {}
        void write(std::string_view bytes) override {
            bench_.sent += bytes;
            board_->write(bytes);
        }
        std::string read() override {
            const std::string bytes = board_->read();
            return bytes.empty() ? bytes
                                 : std::regex_replace(bytes, std::regex(bench_.pattern_),
                                                      bench_.replacement_);
        }

    private:
        BaseBench& bench_;
        std::unique_ptr<Port> board_;
    };

    std::string pattern_;
    std::string replacement_;
    SerialSettings serial_{"/dev/esp32"};
    StopSignal stop_;
};

/// Two solutions, with the actions and seconds that the firmware's own translator gives them.
TEST(CubotinoBase, TheStandInTranslatesAsTheFirmwareDoes) {
    for (const auto& [solution, actions, seconds] :
         {std::tuple{"R' B L' D R' F' D2 B' U L R2 F L2 F U2 F2 D2 R2 U2 F", 99, 150},
          {"F' U L F2 D2 B D U2 R U2 L2 F2 B2 D2 R B2 D2 R' U' F2", 102, 154}}) {
        const Algorithm turns = parse_algorithm(solution);
        Simulation simulation(load_rig("lego").optics, {Facelets().after(inverse(turns))});
        const auto board = open_virtual_base({}, simulation);
        board->write(solution_message(turns) + "\n[start]\n");
        board->read();
        simulation.clock().sleep_for(1h);
        const std::vector<std::string> lines = split(board->read(), '\n');
        EXPECT_EQ(lines.size(), actions + 1);
        EXPECT_EQ(lines.back(), "solved_(" + std::to_string(seconds) + ")\r");
        EXPECT_TRUE(simulation.is_solved());
    }
}

TEST(CubotinoBase, TakesAsLongAsItsPlanSays) {
    BaseBench bench;
    const Plan plan = bench.rig.mechanism->plan(parse_algorithm(superflip));
    bench.run(plan);
    EXPECT_NEAR(seconds_in(bench.simulation.clock().now()), plan.seconds + 0.04, 0.01)
        << "with one pause in its long message";
    EXPECT_EQ(bench.sent, "[current_settings]\n" + plan.lines.at(0) + "\n[start]\n");
}

TEST(CubotinoBase, StartsOnlyAfterTheRightEcho) {
    for (const auto& [pattern, replacement, problem] :
         {std::tuple{"<", "<R1", "did not repeat the solution"},
          {"current_settings", "Traceback", "does not answer"},
          {"900", "x", "settings that are not CUBOTino's"}}) {
        BaseBench bench(pattern, replacement);
        EXPECT_THAT(error_of([&] { bench.run(bench.plan()); }).what(), HasSubstr(problem));
        EXPECT_THAT(bench.sent, Not(HasSubstr("[start]")));
    }
}

TEST(CubotinoBase, NoticesABoardThatGoesItsOwnWay) {
    for (const auto& [pattern, problem] :
         {std::pair{"i_2\r\n", "made other moves"}, {"solved.*", "fell silent"}}) {
        BaseBench bench(pattern);
        const Halt halt = halt_of([&] { bench.run(bench.plan()); });
        EXPECT_THAT(halt.what(), HasSubstr(problem));
        EXPECT_FALSE(halt.knows_cube());
        EXPECT_THAT(bench.sent, ::testing::EndsWith("[stop][stop]\n"));
    }
}

TEST(CubotinoBase, IsTimedByItsBuildersSettings) {
    const ScratchDirectory folder;
    write_file(folder / "mine.toml", "base = 'cubotino-base'\nservos.settings = 's.txt'");
    const auto seconds_with = [&](const std::string& settings) {
        write_file(folder / "s.txt", settings);
        return load_rig(folder / "mine.toml").mechanism->plan(parse_algorithm("D y")).seconds;
    };
    EXPECT_DOUBLE_EQ(
        seconds_with("(54,68,76,0,900,1000,800,200,51,76,101,2,3,600,700,0,'small','large')"), 1.7);
    EXPECT_DOUBLE_EQ(seconds_with("(54, 68, 76, 0, 900, 1000, 800, 300, 51, 76, 101, 2, 3, 1100, "
                                  "1200, 100)\r\n"),
                     3);
    EXPECT_THAT(error_of([&] { seconds_with("(54,68)"); }).what(), HasSubstr("16 whole numbers"));
}

} // namespace
} // namespace cubist::robot::cubotino
