#pragma once

// Guides someone through showing six faces to a camera. It has no clock and no camera of its own.

#include "cubist/vision/photos.hpp"

#include <array>

namespace cubist::vision {

enum class LiveState {
    Searching, ///< No face is in view.
    TooDark,
    Holding,  ///< A new face is in view, and will be captured once it has held steady.
    Captured, ///< This very frame completed a capture.
    Seen,     ///< The face in view is already captured.
    Finished, ///< All six are captured.
};

/// How to bring the next face into view. Directions are those in the camera's picture, unmirrored.
enum class LiveTurn {
    Any,      ///< The first face, or one to retake.
    Left,     ///< A quarter turn that moves the face in view to the left.
    Down,     ///< A quarter turn that brings the top into view.
    HalfDown, ///< Two of those.
};

/// Stable names, such as "too_dark" and "half_down".
std::string_view name(LiveState state);
std::string_view name(LiveTurn turn);

/// What to show with a frame.
struct LiveView {
    LiveState state = LiveState::Searching;
    /// The face in view, in the frame's pixels.
    std::optional<FoundFace> face;
    /// Its share of the time that it must hold steady, 0..1.
    float steadiness = 0;
    /// The slot of the face in view, if it is captured.
    std::optional<int> slot;
    /// The slot that the next capture fills, unless all are full.
    std::optional<int> next;
    LiveTurn turn = LiveTurn::Any;
    /// A sentence that says what to do now.
    std::string advice;
};

struct LiveOptions {
    /// Detected, if it is not given.
    std::optional<int> size;
    double hold_seconds = 0.5;
};

/// Six slots, 0..5, fill in the order in which faces are shown. Any order and rotation will do. If
/// the advice was followed and several readings are legal, the one with the first face as F,
/// upright, is the result or, for a cube with a solved layer, the first candidate.
class LiveScanner {
public:
    /// Throws `InvalidArgument` for a size that does not exist.
    explicit LiveScanner(LiveOptions options = {});

    /// `seconds` is the frame's time on any clock. Frames may be skipped.
    LiveView feed(const Image& frame, double seconds);
    /// Takes the face of the last frame at once, even if it looks captured. False if there is none,
    /// or no slot is free.
    bool capture();
    /// Empties a slot. Throws `InvalidArgument` if there is no such slot.
    void retake(int slot);

    const std::array<std::optional<FoundFace>, 6>& slots() const { return slots_; }
    int captured() const;
    bool is_finished() const { return captured() == 6; }
    /// What the slots hold so far, as six photos in their order. It searches for the cube, so it is
    /// for after a capture and not for every frame.
    PhotoScan scan() const;

private:
    /// A face that has stayed in one place since `since`.
    struct Hold {
        FoundFace first;
        FoundFace latest;
        std::vector<FaceSamples> samples;
        double since = 0;
        double last_seen = 0;
        /// The slot that it filled.
        std::optional<int> slot;
    };

    std::optional<int> next_slot() const;
    std::optional<int> size() const;
    std::optional<int> look_alike(const FoundFace& face) const;
    void follow(const FoundFace& face, double seconds);
    void judge_hold(Hold& hold, LiveView& view);
    void advise(LiveView& view) const;

    LiveOptions options_;
    std::array<std::optional<FoundFace>, 6> slots_;
    std::optional<Hold> hold_;
    /// Whether the last frame showed the face of the hold.
    bool in_view_ = false;
    /// The slot of the last capture, unless a retake came after it.
    std::optional<int> last_slot_;
    /// Whether the face of the last capture has left the view since.
    bool turned_ = true;
};

} // namespace cubist::vision
