#pragma once

// Random cubes of any size. It is not installed, and random.cpp implements it.

#include "cubist/cube/facelets.hpp"
#include "cubist/cube/random.hpp"

namespace cubist {

/// Every legal cube of `size` layers is equally likely. It is in the letters URFDLB. An odd cube
/// has its fixed centres at home, and an even one is in any grip.
Facelets random_facelets(Random& random, int size);

/// How many random moves mix a cube of this size. From 5 layers up, these are the WCA's lengths.
int mixing_length(int size);

} // namespace cubist
