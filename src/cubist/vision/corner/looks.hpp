#pragma once

// Any number of looks at faces, from photos that show one to three each, to a cube.

#include "cubist/vision/corner/assembly.hpp"

namespace cubist::vision::corner {

struct LookScan {
    /// Its places, and its candidates', are one for each look.
    Scan scan;
    int unseen_faces = 0;
};

/// The looks are ordered as for `likely_layouts`, and there must be one. With faces unseen, the
/// scan is incomplete, and the caller says why.
LookScan scan_looks(int size, std::span<const FaceLook> looks, Effort effort);

} // namespace cubist::vision::corner
