#include "cubist/robot/six_motor/mechanism.hpp"

#include "cubist/robot/planning/planner.hpp"
#include "cubist/robot/six_motor/machine.hpp"
#include "cubist/robot/six_motor/motion.hpp"

#include <algorithm>

namespace cubist::robot::six_motor {
namespace {

Plan plan_of(const Settings& settings, const Algorithm& moves) {
    const Algorithm turns = motor_moves(settings, moves);
    return {turns, seconds_in(duration_of(settings, turns)), {to_string(turns)}};
}

class SixMotors : public Mechanism {
public:
    explicit SixMotors(Settings settings) : settings_(std::move(settings)) {}

    std::unique_ptr<Planner> planner(TableStore& store,
                                     const SearchSettings& search) const override {
        return planning::make_planner(std::make_shared<planning::Router>(model_of(settings_)), {},
                                      store, search,
                                      [this](const Algorithm& solution) { return plan(solution); });
    }
    Plan plan(const Algorithm& moves) const override { return plan_of(settings_, moves); }
    std::unique_ptr<Robot> open(const Surroundings& surroundings) const override {
        return open_machine(settings_, surroundings);
    }
    Abilities abilities() const override { return {.jogs = true}; }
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

std::unique_ptr<Mechanism> read_mechanism(const Section& file, int /*size*/, LineClaims& lines) {
    for (const char* key : {"poses", "calibration_rounds"}) {
        check_poses(file["scan"].peek(key));
    }
    return std::make_unique<SixMotors>(read_settings(file["motors"], lines));
}

} // namespace

planning::Model model_of(const Settings& settings) {
    planning::Model model{.states = {"the motors at rest"}};
    for (int id = 0; id < AxisTurn::count; ++id) {
        const Algorithm turns = AxisTurn::from_id(id).moves();
        const auto has_motor = [&](Move move) { return settings.motors.contains(move.face()); };
        if (!turns.empty() && std::ranges::all_of(turns, has_motor)) {
            model.actions.push_back(
                {.name = to_string(turns), .moves = turns, .time = duration_of(settings, turns)});
        }
    }
    return model;
}

Kind kind() { return {"six-motor", {3}, {"motors"}, read_mechanism}; }

} // namespace cubist::robot::six_motor
