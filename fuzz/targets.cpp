#include "targets.hpp"

#include <array>

namespace cubist::fuzz {

std::span<const Target> targets() {
    static constexpr std::array all{
        Target{"batch", try_batch},
        Target{"bmp", try_bmp},
        Target{"calibration", try_calibration},
        Target{"facelets", try_facelets},
        Target{"firmware", try_firmware},
        Target{"lab_values", try_lab_values},
        Target{"notation", try_notation},
        Target{"replies", try_replies},
        Target{"resume", try_resume},
        Target{"rig", try_rig},
        Target{"table", try_table},
    };
    return all;
}

} // namespace cubist::fuzz
