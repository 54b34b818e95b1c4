// The robots that turn a whole 3x3x3 over, and see its centres.

#include "robot/support.hpp"

namespace cubist::robot {
namespace {

TEST(TurningOver, ScansAndCalibratesACubeAnyWayUp) {
    for (const char* name : {"cubotino", "four-arm-3x3"}) {
        Workshop shop(load_rig(name), Facelets());
        shop.robot.move(parse_algorithm("z y"));
        shop.robot.calibrate();
        for (const char* moves : {"", "R", "x U2 F' L D B2"}) {
            shop.robot.move(parse_algorithm(moves));
            const Facelets before = shop.cube();
            EXPECT_EQ(shop.robot.scan().result(), before) << name << ' ' << moves;
            EXPECT_EQ(shop.cube(), before);
        }
    }
}

TEST(TurningOver, AStopInARotationAsksForANewScan) {
    Workshop shop(load_rig("four-arm-3x3"), Facelets());
    shop.robot.grab();
    // The simulated button is by the clock, so this finds the time of the rotation first.
    const double start = seconds_in(shop.robot.now());
    Workshop stopped(load_rig("four-arm-3x3"), Facelets(), {"stop=" + std::to_string(start + 0.2)});
    const Halt halt = halt_of([&] { stopped.robot.move(parse_algorithm("x")); });
    EXPECT_FALSE(halt.knows_cube());
    EXPECT_THAT(halt.mid_turn(), IsEmpty());

    stopped.robot.listen_for_stop();
    stopped.robot.move(parse_algorithm("F R"));
    EXPECT_TRUE(stopped.robot.solve({}, hasty).solved);
}

} // namespace
} // namespace cubist::robot
