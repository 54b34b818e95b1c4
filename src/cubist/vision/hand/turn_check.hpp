#pragma once

// A layer may be turned after its stickers were seen, and the last face need not show it. So a cube
// that has been read counts only once later frames tell it from every cube that is one turn away.

#include "cubist/vision/hand/tracker.hpp"

namespace cubist::vision::hand {

class TurnCheck {
public:
    /// The scan must be sure.
    explicit TurnCheck(const Scan& scan);

    const Facelets& cube() const { return cube_; }
    /// Whether the frame plainly shows the cube after a turn.
    bool shows_a_turn(const TrackedFrame& frame) const;
    /// Rules out the turns that the frame tells against.
    void add(const TrackedFrame& frame, double seconds);
    bool is_passed() const { return is_passed_; }

private:
    /// How each face of a cube would look.
    using Faces = std::array<FaceSamples, 6>;

    struct Rival {
        Faces faces;
        std::optional<double> ruled_out_at;
    };

    Facelets cube_;
    Faces faces_;
    std::vector<Rival> rivals_;
    bool is_passed_ = false;
};

} // namespace cubist::vision::hand
