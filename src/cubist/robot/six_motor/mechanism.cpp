#include "cubist/robot/six_motor/mechanism.hpp"

#include "cubist/robot/six_motor/machine.hpp"
#include "cubist/robot/six_motor/motion.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::robot::six_motor {
namespace {

constexpr std::string_view usual_method = "two-phase";
/// About how many times longer the search takes for each move that it saves.
constexpr double effort_per_move = 10;

double mean_seconds(const Settings& settings, int turns) {
    double total = 0;
    for (const auto& [face, motor] : settings.motors) {
        total += seconds_in(duration_of(settings, {Move(face, turns)}));
    }
    return total / static_cast<double>(settings.motors.size());
}

Plan plan_of(const Settings& settings, const Algorithm& moves) {
    const Algorithm turns = motor_moves(settings, moves);
    return {turns, seconds_in(duration_of(settings, turns)), {to_string(turns)}};
}

class TimePlanner : public Planner {
public:
    TimePlanner(const Settings& settings, TableStore& store, const SearchSettings& search)
        : settings_(settings), search_(search) {
        SolverSettings wanted{.tables = search.tables};
        if (search.method.empty() || search.method == usual_method) {
            search_.method = usual_method;
            search_.time = search.time.value_or(worthwhile_search(settings));
            wanted.moves = move_set_of(settings);
        }
        solver_ = make_solver(search_.method, store, wanted);
    }

    Plan solve(const Facelets& cube, const std::atomic<bool>* cancel) const override {
        // The metric only comes close to the timing, so the shortest need not be the quickest.
        std::optional<Plan> quickest;
        SolveOptions options{.time = search_.time, .threads = search_.threads, .cancel = cancel};
        options.on_improvement = [&](const Solution& solution) {
            if (Plan plan = plan_of(settings_, solution.moves);
                !quickest || plan.seconds < quickest->seconds) {
                quickest = std::move(plan);
            }
        };
        const Plan last = plan_of(settings_, solver_->solve(Cube(cube), options).moves);
        return quickest && quickest->seconds < last.seconds ? *quickest : last;
    }

private:
    const Settings& settings_;
    SearchSettings search_;
    std::unique_ptr<Solver> solver_;
};

class SixMotors : public Mechanism {
public:
    explicit SixMotors(Settings settings) : settings_(std::move(settings)) {}

    std::unique_ptr<Planner> planner(TableStore& store,
                                     const SearchSettings& search) const override {
        return std::make_unique<TimePlanner>(settings_, store, search);
    }
    Plan plan(const Algorithm& moves) const override { return plan_of(settings_, moves); }
    std::unique_ptr<Robot> open(const Surroundings& surroundings) const override {
        return open_machine(settings_, surroundings);
    }
    std::filesystem::path original_calibration() const override { return "labValues.txt"; }

private:
    Settings settings_;
};

void check_poses(const Setting& poses) {
    for (const Setting& pose : poses.is_list() ? poses.list() : std::vector<Setting>()) {
        if (!std::ranges::all_of(pose.moves(), &Move::is_face_turn)) {
            pose.refuse("may only turn faces, since the motors hold the centres");
        }
    }
}

std::unique_ptr<Mechanism> read_mechanism(const Section& file, LineClaims& lines) {
    for (const char* key : {"poses", "calibration_rounds"}) {
        check_poses(file["scan"].peek(key));
    }
    return std::make_unique<SixMotors>(read_settings(file["motors"], lines));
}

} // namespace

MoveSet move_set_of(const Settings& settings) {
    const bool halves_cost_two = mean_seconds(settings, 2) > 1.5 * mean_seconds(settings, 1);
    const Metric together = halves_cost_two ? Metric::AxialQtm : Metric::Axial;
    const Metric apart = halves_cost_two ? Metric::Qtm : Metric::Htm;
    std::string faces;
    for (const auto& [face, motor] : settings.motors) {
        faces += faces.empty() ? "" : ",";
        faces += letter(face);
    }
    return {settings.opposite_together ? together : apart, faces};
}

std::chrono::duration<double> worthwhile_search(const Settings& settings) {
    // After t seconds, the search saves 1 / (t ln effort) moves a second. It pays until those
    // moves take less than that second.
    // NOLINTNEXTLINE(modernize-use-std-numbers): the effort is an estimate, and 10 by chance.
    return std::chrono::duration<double>(mean_seconds(settings, 1) / std::log(effort_per_move));
}

Kind kind() { return {"six-motor", 3, {"motors"}, read_mechanism}; }

} // namespace cubist::robot::six_motor
