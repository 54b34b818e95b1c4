// The four-arm robot: its plans against the original's approach, and whole jobs in the simulator.

#include "cubist/cube/geometry.hpp"
#include "cubist/cube/random.hpp"
#include "cubist/robot/controller.hpp"
#include "cubist/robot/four_arm/arms.hpp"
#include "cubist/robot/four_arm/mechanism.hpp"
#include "cubist/robot/four_arm/route.hpp"
#include "report.hpp"
#include "robot/sections.hpp"
#include "support/files.hpp"

namespace cubist::bench {
namespace {

using namespace robot;
using namespace robot::four_arm;

constexpr int cube_count = 1000;

class Times {
public:
    void add(double seconds) {
        total_ += seconds;
        worst_ = std::max(worst_, seconds);
        ++count_;
    }
    double mean() const { return total_ / count_; }
    double worst() const { return worst_; }
    std::string text() const { return fmt::format("{:.2f}, {:.2f}", mean(), worst_); }

private:
    double total_ = 0;
    double worst_ = 0;
    int count_ = 0;
};

struct Variant {
    std::string name;
    Drive drive;
};

std::vector<Variant> variants() {
    const auto built_in = [](const std::string& name) {
        return Variant{name, dynamic_cast<const FourArms&>(*load_rig(name).mechanism).drive()};
    };
    std::vector all{built_in("four-arm-legacy"), built_in("four-arm"), built_in("four-arm")};
    all.back().name += ", both ways";
    all.back().drive.turns_both_ways = true;
    all.push_back({"four-arm-legacy, full-speed", all.front().drive});
    all.back().drive.legacy_firmware = SoltvvoFirmware::FullSpeed;
    return all;
}

/// Adds whatever it takes for `pair` to hold the cube alone, and then its turn.
void add_turn(Actions& actions, Grip& grip, Pair pair, Quarters quarters) {
    if (grip == other(pair)) {
        actions.push_back({Action::Kind::Grab, pair});
    }
    if (grip != pair) {
        actions.push_back({Action::Kind::Release, other(pair)});
    }
    grip = pair;
    actions.push_back({Action::Kind::Turn, pair, quarters});
}

/// One arm makes each move. For a face on top or below, the pair that grips first rolls the cube.
Actions with_plain_regrips(const Algorithm& moves) {
    Actions actions;
    Grip grip;
    Matrix held;
    for (const Move move : moves) {
        if (axis_of(held * move.face()) == Axis::Y) {
            const Pair pair = grip.value_or(Pair::RightLeft);
            add_turn(actions, grip, pair, {3, 1});
            held = rotation(arm_faces[arm_of(pair, 0)], 3) * held;
        }
        const auto arm =
            static_cast<int>(std::ranges::find(arm_faces, held * move.face()) - arm_faces.begin());
        Quarters quarters{};
        quarters[board_of(arm)] = move.turns();
        add_turn(actions, grip, pair_of(arm), quarters);
    }
    return actions;
}

void compare_plans(const Variant& variant, TableStore& store, const Solver& fewest_turns) {
    const FourArms arms(variant.drive);
    const std::unique_ptr<Planner> planner = arms.planner(store, {});
    const auto seconds_of = [&](const Cube& cube, const Plan& plan) {
        if (!cube.after(plan.moves).is_solved()) {
            throw Error(ErrorCode::Internal, "a plan does not solve its cube");
        }
        return plan.seconds;
    };
    Times plain;
    Times routed;
    Times quickest;
    Times milliseconds;
    Random random(1);
    for (int i = 0; i < cube_count; ++i) {
        const Cube cube = random_cube(random, 2);
        const Algorithm moves = fewest_turns.solve(cube).moves;
        Grip grip;
        plain.add(seconds_of(cube, plan_of(variant.drive, with_plain_regrips(moves))));
        routed.add(seconds_of(
            cube, plan_of(variant.drive, route(moves, arms.router(), grip, Ending::AnyWay))));
        Plan plan;
        milliseconds.add(1000 * seconds_for([&] { plan = planner->solve(cube.facelets(), {}); }));
        quickest.add(seconds_of(cube, plan));
    }
    say("| {} | {} | {} | {} | {:.0f}%, {:.0f}% | {} |", variant.name, plain.text(), routed.text(),
        quickest.text(), 100 - 100 * quickest.mean() / plain.mean(),
        100 - 100 * quickest.worst() / plain.worst(), milliseconds.text());
}

void run_jobs(const std::string& name) {
    const testing::ScratchDirectory scratch;
    TableStore store;
    Controller controller(load_rig(name), store,
                          {.simulation = SimulationSettings{Facelets(2)},
                           .calibration = scratch / "calibration.toml"});
    controller.calibrate();
    Random random(1);
    Times scans;
    Times solves;
    int solved = 0;
    for (int i = 0; i < cube_count; ++i) {
        controller.move(inverse(controller.plan(random_cube(random, 2).facelets()).moves));
        controller.grab();
        const SolveReport report = controller.solve({});
        solved += report.solved ? 1 : 0;
        scans.add(report.scan_seconds);
        solves.add(report.solve_seconds);
    }
    say("| {} | {} of {} | {:.2f} | {:.2f} |", name, solved, cube_count, scans.mean(),
        solves.mean());
}

} // namespace

void four_arm_robot() {
    say("Predicted seconds (mean, worst) for {} random cubes:\n", cube_count);
    say("| Rig | Fewest turns, then regrips | The same turns, best actions | Quickest plan | "
        "Saving "
        "| Planning, ms |\n|---|---|---|---|---|---|");
    TableStore store;
    const auto fewest_turns = make_solver("two-phase", store, {.size = 2});
    for (const Variant& variant : variants()) {
        compare_plans(variant, store, *fewest_turns);
    }

    say("\n| Simulated rig | Scanned and solved | Scan, s | Solve, s |\n|---|---|---|---|");
    run_jobs("four-arm");
    run_jobs("four-arm-legacy");
}

} // namespace cubist::bench
