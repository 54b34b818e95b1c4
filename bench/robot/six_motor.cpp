#include "cubist/cube/random.hpp"
#include "cubist/robot/controller.hpp"
#include "cubist/tables/cache.hpp"
#include "report.hpp"
#include "robot/sections.hpp"
#include "support/files.hpp"

#include <ctime>
#include <numeric>

namespace cubist::bench {
namespace {

void say_seconds(std::string_view name, const std::vector<double>& seconds) {
    say("{:<34}mean {:6.2f} s, longest {:6.2f} s", name,
        std::reduce(seconds.begin(), seconds.end()) / static_cast<double>(seconds.size()),
        std::ranges::max(seconds));
}

} // namespace

void six_motor(int cubes, const robot::SearchSettings& search) {
    const robot::Rig rig = robot::load_rig("six-motor");
    TableCache cache;
    const testing::ScratchDirectory folder;
    robot::Controller robot(
        rig, cache, {.simulation = robot::SimulationSettings(), .calibration = folder / "c.toml"});
    robot.calibrate();
    say("{:<34}{:.2f} s", "Calibration", robot::seconds_in(robot.now()));

    // A program that counts face turns, and makes them one at a time and without ramps.
    const std::unique_ptr<Solver> face_turns =
        make_solver("two-phase", cache, {.tables = TableChoice::Small});
    const robot::Rig one_at_a_time = robot::parse_rig(
        "base = 'six-motor'\nmotors = {opposite_together = false, ramp_steps = 0}");

    std::vector<double> scans;
    std::vector<double> searches;
    std::vector<double> search_work;
    std::vector<double> solves;
    std::vector<double> plain_solves;
    std::clock_t search_started = 0;
    const auto on_activity = [&](robot::Activity activity) {
        if (activity == robot::Activity::Searching) {
            search_started = std::clock();
        } else if (activity == robot::Activity::Turning) {
            search_work.push_back(static_cast<double>(std::clock() - search_started) /
                                  CLOCKS_PER_SEC);
        }
    };

    Random random(1);
    int right = 0;
    for (int i = 0; i < cubes; ++i) {
        const Cube cube = random_cube(random);
        const Algorithm plain = face_turns->solve(cube).moves;
        plain_solves.push_back(one_at_a_time.mechanism->plan(plain).seconds);
        robot.move(inverse(plain));
        const robot::SolveReport report = robot.solve({}, search, {.on_activity = on_activity});
        right += report.solved && report.cube == cube.facelets() ? 1 : 0;
        scans.push_back(report.scan_seconds);
        searches.push_back(report.search_seconds);
        solves.push_back(report.solve_seconds);
    }
    say("{:<34}{} of {}", "Scanned and solved", right, cubes);
    say_seconds("Scan", scans);
    say_seconds("Search", searches);
    say_seconds("Search, in processor time", search_work);
    say_seconds("Solve", solves);
    say_seconds("20 face turns, one at a time", plain_solves);
}

} // namespace cubist::bench
