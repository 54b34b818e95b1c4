#include "cubist/robot/cubotino/virtual_servos.hpp"

#include "cubist/robot/cubotino/codes.hpp"
#include "cubist/robot/simulation.hpp"

#include <algorithm>

namespace cubist::robot::cubotino {
namespace {

template <std::size_t Count> int nearest_of(const std::array<Time, Count>& pulses, Time pulse) {
    const auto distance = [&](Time other) { return std::chrono::abs(other - pulse); };
    return static_cast<int>(std::ranges::min_element(pulses, {}, distance) - pulses.begin());
}

/// Both start as a job leaves them. Each takes the least time that the settings allow for a move.
class VirtualServos {
public:
    VirtualServos(const ServoSettings& settings, Simulation& simulation)
        : settings_(settings), simulation_(simulation) {}

    void set_cover(Time pulse) {
        const ServoSettings::Cover& cover = settings_.cover;
        const auto next = static_cast<Cover>(
            nearest_of(std::array{cover.open, cover.closed, cover.flip, cover.read}, pulse));
        require(pulse > Time{} || now() >= cover_arrival_, "the cover went limp on its way");
        if (pulse == Time{} || next == posture_.cover) {
            return;
        }
        require(now() >= cover_arrival_, "the cover turned back on its way");
        require(now() >= holder_arrival_, "the cover moved while the holder did");
        const bool lifts = next == Cover::Flip || posture_.cover == Cover::Flip;
        cover_arrival_ =
            now() +
            (lifts ? std::min({cover.flip_and_open, cover.flip_to_closed, cover.closed_to_flip})
                   : std::min({cover.open_and_closed, cover.flip_and_open, cover.flip_to_closed}));
        posture_.cover = next;
        if (next == Cover::Flip) {
            require(is_in_line_, "the cube jammed, with its bottom layer out of line");
            simulation_.turn({flip});
        }
    }

    void set_holder(Time pulse) {
        const ServoSettings::Holder& holder = settings_.holder;
        const int quarters = nearest_of(holder.stops, pulse) - posture_.stop;
        require(now() >= holder_arrival_, "the holder was redirected on its way");
        if (pulse == Time{} || quarters == 0) {
            return;
        }
        require(now() >= cover_arrival_, "the holder moved while the cover did");
        require(posture_.cover == Cover::Open || posture_.cover == Cover::Closed,
                "the holder ran into the lifter");
        holder_arrival_ = now() + std::abs(quarters) * std::min(holder.spin, holder.turn);
        posture_.stop += quarters;
        simulation_.turn({posture_.cover == Cover::Open ? spin(quarters) : turn(quarters)});
        const Faults& faults = simulation_.faults();
        if (posture_.cover == Cover::Closed && ++turns_ == faults.missed_in_turn &&
            faults.missed_steps > play_degrees) {
            is_in_line_ = false;
            simulation_.set_aligned(false);
        }
    }

private:
    /// A servo has no steps, so that fault counts degrees. The cube still flips with this many.
    static constexpr int play_degrees = 5;

    Time now() const { return simulation_.clock().now(); }

    static void require(bool is_kept, const std::string& breach) {
        if (!is_kept) {
            throw Error(ErrorCode::DeviceError, "the robot is simulated, and there " + breach);
        }
    }

    const ServoSettings& settings_;
    Simulation& simulation_;
    Posture posture_;
    Time cover_arrival_{};
    Time holder_arrival_{};
    int turns_ = 0;
    bool is_in_line_ = true;
};

class VirtualPwm : public PwmOutput {
public:
    explicit VirtualPwm(std::function<void(Time)> follow) : follow_(std::move(follow)) {}
    void set(Time pulse) override { follow_(pulse); }

private:
    std::function<void(Time)> follow_;
};

} // namespace

PiOutputs simulate_servos(const ServoSettings& settings, Simulation& simulation) {
    const auto servos = std::make_shared<VirtualServos>(settings, simulation);
    return {std::make_unique<VirtualPwm>([servos](Time pulse) { servos->set_cover(pulse); }),
            std::make_unique<VirtualPwm>([servos](Time pulse) { servos->set_holder(pulse); })};
}

} // namespace cubist::robot::cubotino
