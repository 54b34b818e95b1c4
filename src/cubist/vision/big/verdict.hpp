#pragma once

// Decides how far the reading of a big cube can be trusted, and says why.

#include "cubist/vision/colour/clustering.hpp"
#include "cubist/vision/colour/face_arrangement.hpp"

namespace cubist::vision::big {

struct Decoding {
    FaceArrangement arrangement;
    /// Of the likeliest legal cube.
    Labels labels;
    /// The colours as they look, with the palette and the lights of that cube.
    Explanation fit;
    /// By sticker, as `sticker_margins` gives them.
    std::vector<float> margins;
};

/// The scan, with the faces as `decoding.arrangement` lays them out. It leaves `photos` empty.
Scan judge_decoding(const Evidence& evidence, const Decoding& decoding);

} // namespace cubist::vision::big
