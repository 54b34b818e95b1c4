#include "robot/support.hpp"

namespace cubist::robot {
namespace {

/// Few steps make a turn quick to simulate.
const std::string coarse = "motors.steps = 32\n";

void solve_random_cubes(int count) {
    Workshop shop(coarse);
    shop.robot.calibrate();
    Random random(8);
    for (int i = 0; i < count; ++i) {
        const Facelets cube = random_cube(random).facelets();
        shop.robot.move(inverse(shop.robot.plan(cube, hasty).moves));
        int attempts = 0;
        const SolveReport report =
            shop.robot.solve({}, hasty, {.on_scan = [&](const vision::Scan&) { ++attempts; }});
        ASSERT_EQ(report.cube, cube);
        ASSERT_TRUE(report.solved);
        ASSERT_EQ(shop.cube_letters(), Facelets().str());
        EXPECT_EQ(attempts, 1);
    }
}

TEST(Jobs, CalibrateScanAndSolve) { solve_random_cubes(5); }
TEST(LargeJobs, CalibrateScanAndSolve) { solve_random_cubes(200); }

void solve_by(const std::string& method) {
    Workshop shop(coarse, read_facelets("R U2 F' D L2 B U'"));
    EXPECT_TRUE(shop.robot.solve({}, {.method = method, .threads = 1}).solved) << method;
}

TEST(Jobs, TakeTheTeachingMethods) {
    solve_by("beginner");
    solve_by("pochmann");
}
TEST(LargeJobs, TakeTheOptimalMethod) { solve_by("optimal"); }

TEST(Jobs, AScanLeavesTheCubeAsItWas) {
    const Facelets cube = read_facelets("R U F' L2 D B");
    Workshop shop("", cube);
    EXPECT_EQ(shop.robot.last_frame(), nullptr);
    EXPECT_EQ(shop.robot.scan().result(), shop.cube());
    EXPECT_EQ(shop.cube_letters(), cube.str());
    EXPECT_LT(seconds_in(shop.robot.now()), 26);
    EXPECT_NE(shop.robot.last_frame(), nullptr);
}

TEST(Jobs, AGivenCubeNeedsNoCamera) {
    const Facelets cube = read_facelets("R U x F");
    Workshop shop(coarse, cube, {"camera-fails"});
    EXPECT_TRUE(shop.robot.solve(cube, hasty).solved);
}

TEST(Jobs, AFailedOrStalePictureIsAnError) {
    for (const char* fault : {"camera-fails=2", "camera-stale=2"}) {
        Workshop shop(coarse, read_facelets("R U"), {fault});
        const Halt halt = halt_of([&] { shop.robot.solve({}, hasty); });
        EXPECT_EQ(halt.code(), ErrorCode::DeviceError);
        EXPECT_EQ(shop.cube_letters(), read_facelets("R U").after(halt.completed()).str());
    }
}

TEST(Jobs, AnUnsureScanIsRetriedAndNeverExecuted) {
    const Facelets cube = read_facelets("R U F' L2 D B R2 F U'");
    const std::vector<std::string> dark{"camera-dark=1", "camera-dark=2", "camera-dark=3"};
    EXPECT_TRUE(Workshop(coarse, cube, dark).robot.solve({}, hasty).solved);

    Workshop once(coarse + "scan.attempts = 1", cube, dark);
    EXPECT_THROW(once.robot.solve({}, hasty, {.on_plan = [](const Plan&) { ADD_FAILURE(); }}),
                 Error);
    EXPECT_EQ(once.cube_letters(), cube.str());

    const Watch corrects{.correct = [&](const vision::Scan&) { return std::optional(cube); }};
    EXPECT_TRUE(
        Workshop(coarse + "scan.attempts = 1", cube, dark).robot.solve({}, hasty, corrects).solved);
}

TEST(Jobs, AScanWithABlackFrameIsNeverSure) {
    // Without F and R, another cube fits these stickers too.
    const Facelets cube("DLRFUBFLLDDUBRRBFLLDBDFUBURRLDUDDDLUFRUULRFRUFFRBBFBBL");
    for (const char* other : {"camera-dark=2", "camera-dark=3"}) {
        Workshop shop(coarse + "scan.attempts = 1", cube, {"camera-dark=2", other});
        const vision::Scan scan = shop.robot.scan();
        EXPECT_FALSE(scan.is_sure());
        EXPECT_THAT(scan.problem(), StartsWith("frame 2 is black"));
    }
}

TEST(Jobs, AFrameCanBeTakenAgain) {
    Workshop shop(coarse, read_facelets("R U F"), {"camera-dark=1"});
    std::vector<std::size_t> frames;
    const auto on_frame = [&](std::size_t frame, std::size_t /*frames*/) {
        frames.push_back(frame);
        return frames.size() > 1;
    };
    EXPECT_TRUE(shop.robot.scan({.on_frame = on_frame}).is_sure());
    EXPECT_THAT(frames, ElementsAre(0, 0, 1, 2, 3));
}

TEST(Jobs, TheStopFlagEndsOneJobOnly) {
    Workshop shop(coarse);
    std::atomic<bool> stop = false;
    const Watch watch{.stop = &stop, .on_move = [&](std::size_t done) { stop = done == 2; }};
    const Halt halt = halt_of([&] { shop.robot.move(parse_algorithm("R U F L"), watch); });
    EXPECT_STREQ(halt.what(), "stopped; completed moves: R U");
    shop.robot.move(inverse(halt.completed()));
    EXPECT_TRUE(shop.robot.simulation()->is_solved());
}

/// Plans nothing but R, and has no machine.
class Bungler : public Mechanism, public Planner {
public:
    std::unique_ptr<Planner> planner(TableStore& /*store*/,
                                     const SearchSettings& /*settings*/) const override {
        return std::make_unique<Bungler>();
    }
    Plan solve(const Facelets& /*cube*/, const std::atomic<bool>* /*cancel*/) const override {
        return plan({});
    }
    Plan plan(const Algorithm& /*moves*/) const override { return {{Move(Face::R)}}; }
    std::unique_ptr<Robot> open(const Surroundings& /*surroundings*/) const override { return {}; }
};

TEST(Jobs, AWrongPlanNeverReachesTheMotors) {
    Rig rig = load_rig("six-motor");
    rig.mechanism = std::make_shared<Bungler>();
    TableStore store;
    Controller robot(rig, store);
    EXPECT_EQ(error_of([&] { robot.solve(read_facelets("U")); }).code(), ErrorCode::Internal);
    EXPECT_EQ(error_of([&] { robot.move({Move(Face::U)}); }).code(), ErrorCode::Internal);
}

/// Meters a new exposure whenever it has none, and notes the shutter of each picture.
class MeteringCamera : public Camera {
public:
    MeteringCamera(const Simulation& world, std::vector<int>& shutters)
        : pictures_(world.open_camera()), shutters_(shutters) {}

    vision::Image capture(const std::function<void()>& check_stop) override {
        exposure_ = exposure_.value_or(Exposure{static_cast<int>(shutters_.size()) + 1});
        shutters_.push_back(exposure_->shutter_us);
        return pictures_->capture(check_stop);
    }
    void set_exposure(const std::optional<Exposure>& wanted) override { exposure_ = wanted; }
    std::optional<Exposure> exposure() const override { return exposure_; }

private:
    std::unique_ptr<Camera> pictures_;
    std::vector<int>& shutters_;
    std::optional<Exposure> exposure_;
};

/// Lets a controller of real cameras turn a simulated cube.
class SimulatedMechanism : public Bungler {
public:
    SimulatedMechanism(const Rig& rig, Simulation& world) : real_(rig.mechanism), world_(world) {}

    std::unique_ptr<Robot> open(const Surroundings& surroundings) const override {
        return real_->open({world_.clock(), surroundings.stop, "", &world_});
    }

private:
    std::shared_ptr<const Mechanism> real_;
    Simulation& world_;
};

TEST(Jobs, MeterOnceAndKeepTheCalibrationsExposure) {
    const ScratchDirectory folder;
    Rig rig = six_motor_with(coarse);
    rig.calibration = folder / "calibration.toml";
    Simulation world(rig.optics, {});
    rig.mechanism = std::make_shared<SimulatedMechanism>(rig, world);
    std::vector<int> shutters;
    const CameraOpener open_camera = [&](const CameraSettings&) {
        return std::make_unique<MeteringCamera>(world, shutters);
    };
    TableStore store;
    Controller robot(rig, store, {.open_camera = open_camera});
    robot.scan();
    EXPECT_THAT(shutters, ElementsAre(1, 1, 1, 1));
    robot.calibrate();

    Controller later(rig, store, {.open_camera = open_camera});
    later.look({});
    later.scan();
    EXPECT_EQ(std::ranges::count(shutters, 5), 12 + 1 + 4);
    later.calibrate();
    EXPECT_EQ(shutters.back(), 22) << "a new calibration meters anew";
}

TEST(CameraFrames, LieSideBySide) {
    const vision::Pixel red{255, 0, 0};
    const vision::Image frame = side_by_side({vision::Image(2, 3), vision::Image(4, 1, red)});
    EXPECT_EQ(std::pair(frame.width(), frame.height()), std::pair(6, 3));
    EXPECT_EQ(frame(2, 0), red);
    EXPECT_NE(frame(1, 0), red);
    EXPECT_NE(frame(2, 1), red);
}

} // namespace
} // namespace cubist::robot
