#include "cubist/robot/cubotino/pi_robot.hpp"

#include "cubist/robot/acting_robot.hpp"

#include <algorithm>
#include <thread>

namespace cubist::robot::cubotino {
namespace {

class PiRobot : public ActingRobot {
public:
    PiRobot(const planning::Router& router, const PiActions& actions, const ServoSettings& settings,
            PiOutputs outputs, const Surroundings& surroundings)
        : ActingRobot(router, surroundings.stop), actions_(actions), settings_(settings),
          outputs_(std::move(outputs)),
          clock_(surroundings.clock), opening_{Servo::Cover, settings.cover.open,
                                               std::max(settings.cover.closed_to_flip,
                                                        settings.cover.flip_and_open)} {}

    void show(const std::vector<Algorithm>& poses,
              const std::function<void(std::size_t)>& look) override {
        ActingRobot::show(poses, [&](std::size_t pose) {
            set(outputs_.lamp.get(), outputs_.lamp_pulse);
            look(pose);
            set(outputs_.lamp.get(), {});
        });
    }

    void release() override {
        is_at_start_ = false;
        guard([] {});
    }

    void cut_power() noexcept override {
        is_cut_ = true;
        if (outputs_.lamp) {
            outputs_.lamp->set_in_emergency({});
        }
        outputs_.holder->set_in_emergency({});
        if (is_powered_) {
            outputs_.cover->set_in_emergency(opening_.pulse);
            std::this_thread::sleep_for(opening_.wait);
        }
        outputs_.cover->set_in_emergency({});
    }

private:
    void set(PwmOutput* output, Time pulse) const {
        if (output != nullptr && !is_cut_) {
            output->set(pulse);
        }
    }

    void make(const Stroke& stroke) {
        is_powered_ = true;
        set((stroke.servo == Servo::Cover ? outputs_.cover : outputs_.holder).get(), stroke.pulse);
        clock_.sleep_for(stroke.wait);
    }

    /// A servo cannot say where it is, so the first job allows both the time to get to the start.
    void begin_job() override {
        const bool waits = !is_at_start_;
        is_at_start_ = false;
        make({Servo::Cover, opening_.pulse, waits ? opening_.wait : Time{}});
        make({Servo::Holder, settings_.holder.stops[Posture::home],
              waits ? settings_.holder.turn : Time{}});
        is_homed_ = true;
    }

    void perform(int action) override {
        for (const Stroke& stroke : actions_.strokes[action]) {
            make(stroke);
        }
    }

    void end_job() override {
        for (PwmOutput* output :
             {outputs_.lamp.get(), outputs_.holder.get(), outputs_.cover.get()}) {
            set(output, {});
        }
        is_powered_ = is_homed_ = false;
        is_at_start_ = true;
    }

    std::string abandon_job(std::optional<int> in_hand) override {
        try {
            if (!in_hand && is_homed_) {
                set(outputs_.lamp.get(), {});
                park();
                end_job();
                return {};
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch)
            // The first fault is the one to report, and what follows needs no working servo.
        }
        cut_power();
        is_cut_ = is_powered_ = is_homed_ = false;
        return "the servos may have stopped part of the way: turn the bottom layer into line by "
               "hand, and scan the cube again";
    }

    const PiActions& actions_;
    const ServoSettings& settings_;
    PiOutputs outputs_;
    Clock& clock_;
    /// From wherever the cover is.
    Stroke opening_;
    /// Whether the last job left both servos at the start, and whether this one has got them there.
    bool is_at_start_ = false;
    bool is_homed_ = false;
    std::atomic<bool> is_powered_ = false;
    std::atomic<bool> is_cut_ = false;
};

} // namespace

std::unique_ptr<Robot> open_pi_robot(const planning::Router& router, const PiActions& actions,
                                     const ServoSettings& settings, PiOutputs outputs,
                                     const Surroundings& surroundings) {
    return std::make_unique<PiRobot>(router, actions, settings, std::move(outputs), surroundings);
}

} // namespace cubist::robot::cubotino
