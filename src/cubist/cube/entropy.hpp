#pragma once

#include "cubist/cube/random.hpp"

namespace cubist {

/// Different each time. There are more positions than a seed of 64 bits can choose between.
inline Random unseeded_random() {
    std::random_device system;
    std::seed_seq seeds{system(), system(), system(), system(),
                        system(), system(), system(), system()};
    return Random(seeds);
}

} // namespace cubist
