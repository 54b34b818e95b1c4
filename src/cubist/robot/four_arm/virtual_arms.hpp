#pragma once

#include "cubist/robot/clock.hpp"
#include "cubist/robot/four_arm/actions.hpp"

#include <deque>
#include <functional>
#include <string>

namespace cubist::robot::four_arm {

/// Four arms around a cube, moved by nothing but the boards' pins. They start square and gripping.
/// Calls come in the order of their times.
class VirtualArms {
public:
    /// While a servo travels, its arm neither holds the cube nor is clear of it.
    VirtualArms(Time grab_travel, Time release_travel, std::function<void(Move)> turn_cube,
                int size = 2);

    void aim_servo(int arm, bool to_grip, Time now);
    void step(int arm, bool is_clockwise, Time now);

    /// The first thing that would have jammed or broken a real robot, or empty.
    const std::string& fault() const { return fault_; }
    /// Whether the cube was ever left without a pair to hold it.
    bool has_let_go() const { return has_let_go_; }
    /// Clockwise, since the start.
    int steps(int arm) const { return arms_[arm].steps; }

private:
    struct Arm {
        bool aims_to_grip = true;
        Time arrival{};
        int steps = 0;

        bool is_at(bool grip, Time now) const { return aims_to_grip == grip && now >= arrival; }
        int nearest_quarter() const;
        bool is_square() const;
    };

    /// A step that the opposite arm may yet match.
    struct LoneStep {
        Time time;
        int arm;
        bool is_clockwise;
    };

    void drag_middle(int arm, bool is_clockwise, Time now);
    void square_middle(int closing_arm);
    bool both_at(bool grip, Pair pair, Time now) const;
    void report(int arm, std::string_view problem);

    Time grab_travel_;
    Time release_travel_;
    std::function<void(Move)> turn_cube_;
    std::array<Arm, arm_count> arms_;
    /// Those of a 3x3x3, as the pairs' arms on board 0 see them.
    std::array<Arm, both_pairs.size()> middle_layers_;
    std::deque<LoneStep> lone_steps_;
    int size_;
    std::string fault_;
    bool has_let_go_ = false;
};

} // namespace cubist::robot::four_arm
