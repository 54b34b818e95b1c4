#pragma once

#include "cubist/robot/camera.hpp"
#include "cubist/robot/section.hpp"
#include "cubist/vision/patches.hpp"

#include <map>

namespace cubist::robot {

/// The patches on each place, by its name, such as "B1". A place is where a sticker can be.
using Patches = std::map<std::string, std::vector<vision::Rect>>;

/// How a rig sees its cube. A frame is the pictures of all cameras, side by side.
struct Optics {
    int size = 3;
    std::vector<CameraSettings> cameras;
    /// The frame that the patches refer to. Frames of another size are scaled to it.
    int width = 0;
    int height = 0;
    /// Empty for a rig that cannot scan.
    Patches patches;
    /// The colours of U, R, F, D, L and B, in the letters WRGYOB.
    std::string colours = "WRGYOB";
    /// Whether a 3x3x3 may go in any way up, and have any colours, since scans see its centres.
    bool any_way_up = false;
    /// For each frame of a scan, the moves from the start that bring the cube there.
    std::vector<Algorithm> poses{{}};
    /// Added for a second look, if the first leaves any doubt.
    std::vector<Algorithm> extra_poses;
    /// Calibration scans a solved cube after each of these.
    std::vector<Algorithm> rounds{{}};
    /// Scans to take before giving up on a sure one.
    int attempts = 2;
    /// Whether an operator at a terminal confirms each frame.
    bool confirm = false;

    /// For the vision module, with the patches in the order of `patches`.
    vision::PatchLayout layout() const;
    /// A legal cube in the rig's colours. A 3x3x3 takes them from its centres.
    Facelets coloured(const Facelets& cube) const;
    /// The rig's colours as the letters of their faces.
    Facelets lettered(Facelets cube) const;
};

/// Whether every patch is too dark to show more than the sensor's noise.
bool is_black(const vision::FrameSamples& frame);

/// "U1" to "B9", in facelet order.
Keys place_names(int size);
/// Throws `InvalidArgument` if there is no such place.
int place_index(int size, const std::string& name);

/// Reads `shutter_us`, `gain` and `white_balance`. Nothing if none of them is there.
std::optional<Exposure> read_exposure(const Section& camera);
/// Reads `cameras`, `scan` and `patches`.
Optics read_optics(const Section& file, int size);

} // namespace cubist::robot
