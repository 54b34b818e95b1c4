#include "cubist/robot/cubotino/base_mechanism.hpp"

#include "cubist/robot/cubotino/base_robot.hpp"
#include "cubist/robot/cubotino/codes.hpp"
#include "cubist/robot/cubotino/settings_file.hpp"
#include "cubist/robot/cubotino/virtual_base.hpp"
#include "cubist/robot/planned_mechanism.hpp"
#include "cubist/robot/text_file.hpp"

namespace cubist::robot::cubotino {
namespace {

/// An action is all that the firmware does for one face turn. A last spin home is put off to the
/// next action, which may cancel it: meanwhile the model is in its second state.
planning::Model base_model(const BaseTimes& times) {
    constexpr int home = planning::Model::start;
    constexpr int spin_due = 1;
    planning::Model model{.states = {"the holder at home", "a spin home due"}};
    model.actions.push_back({"spin home", spin_due, home, {spin(-1)}, times.spin});
    for (const int from : {home, spin_due}) {
        for (int turn = 0; turn < 18; ++turn) {
            const Move face_turn(all_faces[turn / 3], 1 + turn % 3);
            Algorithm moves = base_actions_for(face_turn);
            if (from == spin_due && moves.front() != spin(1)) {
                continue; // That is the spin home, and then the action from there.
            }
            moves.erase(moves.begin(), moves.begin() + (from == spin_due ? 1 : 0));
            const int to = moves.back() == spin(-1) ? spin_due : home;
            moves.erase(moves.end() - (to == spin_due ? 1 : 0), moves.end());
            model.actions.push_back({to_string(face_turn), from, to, moves, times.of(moves)});
        }
    }
    return model;
}

class BaseMechanism : public PlannedMechanism {
public:
    BaseMechanism(const Section& file, std::filesystem::path settings_file, const BaseTimes& times,
                  SerialSettings serial)
        : PlannedMechanism(base_model(times), file), settings_file_(std::move(settings_file)),
          times_(times), serial_(std::move(serial)) {}

    std::unique_ptr<Robot> open(const Surroundings& surroundings) const override {
        const auto open_port = [this, simulation = surroundings.simulation] {
            return simulation != nullptr ? open_virtual_base(times_, *simulation)
                                         : open_serial_port(serial_.port, serial_.baud);
        };
        return open_base_robot(router().model(), serial_, open_port, surroundings);
    }

    std::filesystem::path original_settings() const override { return settings_file_; }

private:
    /// The firmware names the faces as they were at the start.
    std::vector<std::string> lines_for(const planning::Route& route) const override {
        Algorithm face_turns;
        int grip = 0;
        for (const int action : route) {
            const planning::OwnTurns own =
                planning::own_turns(3, router().model().actions[action].moves, grip);
            grip = own.grip;
            face_turns += own.turns.empty() ? Algorithm() : own.turns[0].moves();
        }
        return {solution_message(face_turns)};
    }

    std::filesystem::path settings_file_;
    BaseTimes times_;
    SerialSettings serial_;
};

std::unique_ptr<Mechanism> read_base(const Section& file, int /*size*/, LineClaims& /*lines*/) {
    if (file["patches"].exists()) {
        file["patches"].refuse(
            "are of no use, since this robot's firmware cannot pose for a camera");
    }
    const std::filesystem::path found =
        settings_file(file["servos"].table({"settings"})["settings"], {"Cubotino_settings.txt"});
    const std::optional<BaseTimes> times =
        found.empty() ? BaseTimes() : BaseTimes::parse(read_text_file(found));
    if (!times) {
        throw Error(ErrorCode::InvalidArgument,
                    found.string() + " is not CUBOTino's settings, which start with 16 whole "
                                     "numbers in brackets, and whose waits are up to 10000 ms");
    }
    return std::make_unique<BaseMechanism>(
        file, found, *times, SerialSettings::read(file["serial"].table(SerialSettings::keys())));
}

} // namespace

Kind base_kind() { return {"cubotino-base", {3}, {"serial", "servos"}, read_base}; }

} // namespace cubist::robot::cubotino
