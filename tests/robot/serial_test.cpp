// The robots that take lines on a serial port, in virtual time.

#include "cubist/robot/gcode/controller.hpp"
#include "cubist/robot/planned_mechanism.hpp"
#include "robot/support.hpp"

namespace cubist::robot {
namespace {

using Replier = std::function<std::string(const std::string& line)>;

/// A G-code rig's robot, with a board that answers as a test says.
class ScriptedBoard {
public:
    ScriptedBoard(gcode::Firmware firmware, const std::string& rig, Replier reply)
        : rig_(load_rig(rig)), dialogue_(gcode::Settings{firmware}.dialogue()),
          reply_(std::move(reply)),
          robot_(dynamic_cast<const PlannedMechanism&>(*rig_.mechanism).router(), serial_,
                 dialogue_, [this] { return std::make_unique<Wire>(*this); }, {clock, stop_}) {}

    void move(std::string_view moves) {
        robot_.execute(rig_.mechanism->plan(parse_algorithm(moves)), {});
    }

    VirtualClock clock;
    std::vector<std::string> sent;
    /// What it says unasked, each time that it is listened to.
    std::function<std::string()> chatter = [] { return ""; };

private:
    class Wire : public Port {
    public:
        explicit Wire(ScriptedBoard& board) : board_(board) {}
        void write(std::string_view bytes) override {
            unread_ += board_.reply_(board_.sent.emplace_back(bytes.substr(0, bytes.size() - 1)));
        }
        std::string read() override { return std::exchange(unread_, {}) + board_.chatter(); }

    private:
        ScriptedBoard& board_;
        std::string unread_ = "start\nok\n";
    };

    Rig rig_;
    SerialSettings serial_{"/dev/board"};
    Dialogue dialogue_;
    StopSignal stop_;
    Replier reply_;
    SerialRobot robot_;
};

Replier answering(const std::string& start, const std::string& reply) {
    return [=](const std::string& line) { return line.starts_with(start) ? reply : "ok\r\n"; };
}

TEST(Gcode, SendsEachFirmwareItsOwnLines) {
    const auto lines_for = [](const std::string& rig, const std::string& changes) {
        return rig_with(rig, changes).mechanism->plan(parse_algorithm("R' L2 U")).lines;
    };
    EXPECT_THAT(lines_for("gcode-marlin", "motors.U = '-Z'"),
                ElementsAre("G1 X-90 Y180 F60374", "M400", "G1 Z-90 F54000", "M400"));
    EXPECT_THAT(lines_for("gcode-grbl", "motors.opposite_together = false"),
                ::testing::UnorderedElementsAre("G1 X-90 F54000", "G1 Y180 F54000", "G1 Z90 F54000",
                                                "G4 P0.01", "G4 P0.01", "G4 P0.01"));
    EXPECT_THAT(lines_for("gcode-klipper", ""),
                ElementsAre("MANUAL_STEPPER STEPPER=face_r SET_POSITION=0",
                            "MANUAL_STEPPER STEPPER=face_l SET_POSITION=0",
                            "MANUAL_STEPPER STEPPER=face_r MOVE=-90 SPEED=900 ACCEL=20000 SYNC=0",
                            "MANUAL_STEPPER STEPPER=face_l MOVE=180 SPEED=900 ACCEL=20000", "M400",
                            "MANUAL_STEPPER STEPPER=face_u SET_POSITION=0",
                            "MANUAL_STEPPER STEPPER=face_u MOVE=90 SPEED=900 ACCEL=20000", "M400"));
}

TEST(Gcode, RefusesAxesThatAreNotAxes) {
    const auto refusal = [](const std::string& rig, const std::string& changes) {
        return std::string(error_of([&] { rig_with(rig, changes); }).what());
    };
    EXPECT_THAT(refusal("gcode-marlin", "motors.U = 'X'"), HasSubstr("another face has"));
    EXPECT_THAT(refusal("gcode-marlin", "motors.U = 'Z M112'"), HasSubstr("one of the axes"));
    EXPECT_THAT(refusal("gcode-klipper", "motors.U = 'a b'"), HasSubstr("manual_stepper's name"));
    EXPECT_THAT(refusal("gcode-grbl", "motors = {U = false, D = false}"), HasSubstr("five or six"));
}

TEST(Gcode, ARefusalOrAResetStopsTheMotors) {
    using enum gcode::Firmware;
    for (const auto& [firmware, rig, reply, stop] :
         {std::tuple{Marlin, "gcode-marlin", "Error:Printer halted", "M112"},
          {Marlin, "gcode-marlin", "start", "M112"},
          {Grbl, "gcode-grbl", "error:20", "\x18"},
          {Grbl, "gcode-grbl", "ALARM:1", "\x18"},
          {Klipper, "gcode-klipper", "!! Lost communication", "M112"}}) {
        ScriptedBoard board(
            firmware, rig,
            answering(firmware == Klipper ? "MANUAL" : "G1", reply + std::string("\nok\n")));
        const Halt halt = halt_of([&] { board.move("R U"); });
        EXPECT_EQ(halt.code(), ErrorCode::DeviceError);
        EXPECT_THAT(halt.what(), HasSubstr(reply));
        EXPECT_FALSE(halt.knows_cube());
        EXPECT_EQ(board.sent.back(), stop);
    }
}

TEST(Gcode, SilenceIsAFaultButBusyIsNot) {
    ScriptedBoard dead(gcode::Firmware::Marlin, "gcode-marlin", answering("", ""));
    EXPECT_THAT(error_of([&] { dead.move("R"); }).what(),
                StartsWith("the board (/dev/board) did not answer 'G91' within 2.0 s"));
    EXPECT_THAT(dead.sent, ElementsAre("G91")) << "an old ok counts for nothing";

    ScriptedBoard slow(gcode::Firmware::Marlin, "gcode-marlin", answering("M400", ""));
    slow.chatter = [&, next = 4]() mutable {
        if (slow.clock.now() < std::chrono::seconds(next)) {
            return "";
        }
        return (next += 2) < 20 ? "echo:busy: processing\n" : "ok P15 B3\n";
    };
    slow.move("R");
    EXPECT_EQ(slow.sent.back(), "M84");
}

TEST(Gcode, AStopHaltsTheMotorsMidTurn) {
    for (const char* name : {"gcode-marlin", "gcode-grbl", "gcode-klipper"}) {
        Workshop shop(rig_with(name, "serial.start_seconds = 0"), Facelets(), {"stop=0.25"});
        const Halt halt = halt_of([&] { shop.robot.move(parse_algorithm("R U2 F")); });
        EXPECT_EQ(halt.code(), ErrorCode::Cancelled);
        EXPECT_THAT(halt.what(), HasSubstr("completed moves: R; U2 was cut short")) << name;
        EXPECT_EQ(shop.cube_letters(), Facelets().after(parse_algorithm("R U")).str());
        EXPECT_LT(seconds_in(shop.robot.now()), 0.26);

        shop.robot.listen_for_stop();
        EXPECT_TRUE(shop.robot.solve({}, hasty).solved);
    }
}

TEST(Gcode, MissedStepsJamTheNextFaceUntilAJog) {
    Workshop shop(load_rig("gcode-grbl"), Facelets(), {"missed-steps=30"});
    EXPECT_THAT(halt_of([&] { shop.robot.move(parse_algorithm("R U")); }).what(),
                HasSubstr("U jammed against R"));
    shop.robot.jog(Face::R, 30);
    EXPECT_TRUE(shop.robot.solve({}, hasty).solved);
}

} // namespace
} // namespace cubist::robot
