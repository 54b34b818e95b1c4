#pragma once

// Fixed cameras, which always see stickers in the same places.

#include "cubist/vision/decoder.hpp"

#include <vector>

namespace cubist::vision {

/// A part of the picture that lies on a sticker. Several may lie on the same one.
struct Patch {
    Rect area;
    /// For each frame of a scan, the facelet that it shows then, if any. Facelets are numbered as
    /// the cube is held before the scan.
    std::vector<std::optional<int>> facelets;
    /// Patches with the same number share their light: usually one side, seen by one camera.
    int light = 0;
    References references{};
};

struct PatchLayout {
    int size = 3;
    /// The picture that the areas refer to. Frames of another size are scaled to it. With 0, areas
    /// are in each frame's own pixels.
    int width = 0;
    int height = 0;
    /// As in `DecodeOptions`.
    std::string scheme;
    std::vector<Patch> patches;
};

/// The colour of each patch in one frame. Frames are large, and need not be kept.
using FrameSamples = std::vector<Sample>;

/// Throws `BadImage` if a patch lies outside the frame.
FrameSamples sample_patches(const PatchLayout& layout, const Image& frame);

/// Reads the frames of one scan. Stickers that no patch sees follow from the others, if they can.
/// Throws `InvalidArgument` unless there are as many frames as the patches list.
Scan read_patches(const PatchLayout& layout, std::span<const FrameSamples> frames);

/// The frames of one scan, of a cube whose colours are known, in the letters WRGYOB.
struct KnownScan {
    Facelets colours;
    std::vector<FrameSamples> frames;
};

/// The layout, with the references that the scans teach in place of its own. A patch gets none for
/// a colour that it never saw.
PatchLayout learn_references(PatchLayout layout, std::span<const KnownScan> scans);

/// The frame with its patches outlined and named. With `colours`, each shows what it was read as.
Image draw_patches(const PatchLayout& layout, Image frame, int frame_number = 0,
                   const std::optional<Facelets>& colours = {});

} // namespace cubist::vision
