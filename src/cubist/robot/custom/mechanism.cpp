#include "cubist/robot/custom/mechanism.hpp"

#include "cubist/robot/custom/description.hpp"
#include "cubist/robot/planned_mechanism.hpp"
#include "cubist/robot/serial_robot.hpp"
#include "cubist/robot/simulation.hpp"

namespace cubist::robot::custom {
namespace {

/// Nothing is known of the machine but its description, so its actions simply happen.
class ImaginedRobot : public ActingRobot {
public:
    ImaginedRobot(const planning::Router& router, const Surroundings& surroundings)
        : ActingRobot(router, surroundings.stop), simulation_(*surroundings.simulation) {
        if (simulation_.faults().missed_steps != 0) {
            throw Error(ErrorCode::InvalidArgument, "a simulated custom robot misses no steps");
        }
    }

private:
    void perform(int action) override {
        simulation_.clock().sleep_for(model().actions[action].time);
        simulation_.turn(model().actions[action].moves);
    }
    std::string abandon_job(std::optional<int> /*in_hand*/) override {
        park();
        return {};
    }

    Simulation& simulation_;
};

class CustomMechanism : public PlannedMechanism {
public:
    CustomMechanism(const Section& file, int size)
        : PlannedMechanism(read_model(file, size), file) {
        check_model(router(), file);
        if (!file["serial"].is_off()) {
            read_serial(file["serial"].table(
                SerialSettings::keys({"acknowledgement", "errors", "begin", "end", "stop", "grab",
                                      "release", "preparation_seconds"})));
        }
    }

    std::unique_ptr<Robot> open(const Surroundings& surroundings) const override {
        if (surroundings.simulation != nullptr) {
            return std::make_unique<ImaginedRobot>(router(), surroundings);
        }
        if (!serial_) {
            throw Error(ErrorCode::InvalidArgument,
                        "this rig only makes plans: use 'cubist robot plan' or --simulate, or give "
                        "it a [serial] table");
        }
        const auto open_port = [&serial = *serial_] {
            return open_serial_port(serial.port, serial.baud);
        };
        return std::make_unique<SerialRobot>(router(), *serial_, dialogue_, open_port,
                                             surroundings);
    }

    Abilities abilities() const override { return {.grips = !dialogue_.grab.empty()}; }

private:
    void read_serial(const Section& table) {
        serial_ = SerialSettings::read(table);
        dialogue_ = {.acknowledgement = table["acknowledgement"].text_or(""),
                     .refusals = read_lines(table["errors"]),
                     .begin = read_lines(table["begin"]),
                     .end = read_lines(table["end"]),
                     .stop = read_lines(table["stop"]),
                     .grab = read_lines(table["grab"]),
                     .release = read_lines(table["release"])};
        dialogue_.preparation_time =
            from_seconds(table["preparation_seconds"].number_or(2, 0, 600));
        if (!dialogue_.stop.empty() && dialogue_.begin.empty() &&
            router().model().states.size() > 1) {
            table["begin"].refuse(
                "is missing: after a stop, something must bring the parts back to their start");
        }
        if (!dialogue_.grab.empty() && dialogue_.release.empty()) {
            table["release"].refuse(
                "is missing: a robot that grabs the cube must let go of it too");
        }
    }

    std::optional<SerialSettings> serial_;
    Dialogue dialogue_;
};

std::unique_ptr<Mechanism> read_mechanism(const Section& file, int size, LineClaims& /*lines*/) {
    return std::make_unique<CustomMechanism>(file, size);
}

} // namespace

Kind kind() {
    return {"custom",
            {3, 2},
            {"parts", "start", "look", "forbidden", "actions", "serial"},
            read_mechanism};
}

} // namespace cubist::robot::custom
