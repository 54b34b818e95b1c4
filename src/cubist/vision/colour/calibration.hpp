#pragma once

// Finds the palette, the lights and the noise from the picture itself.

#include "cubist/vision/colour/appearance.hpp"

namespace cubist::vision {

struct Calibration {
    Appearance appearance;
    /// Minus the logarithm of how likely the looks are, given the labels, with the palette and the
    /// lights integrated out. It compares labellings fairly, since each has its own best fit.
    double surprise = 0;
};

Calibration calibrate(const Evidence& evidence, const Labels& labels);

/// The expected palette with much noise, in the one light that gives the looks their mean colour.
Appearance first_impression(const Evidence& evidence);

/// What it costs to believe that a colour lies so far from what is expected.
double drift_cost(const Evidence& evidence, int colour, Triple drift);

} // namespace cubist::vision
