#pragma once

#include "cubist/solve/reduction/step.hpp"

#include <functional>

namespace cubist::reduction {

/// How hard to search. An effort is about the width of a beam.
struct Efforts {
    /// For an answer in a hurry.
    double least = 0;
    /// With no limit on time or length.
    double usual = 0;
    /// Beyond this a beam would take too much memory.
    double most = 0;
};

/// The steps that take a cube of some size to a 3x3x3.
struct Chain {
    std::vector<Step> steps;
    Efforts efforts;
    /// The nodes of the 3x3x3 search, for each unit of effort.
    double finishing_nodes = 0;
};

/// The sizes whose phases the chain for this size uses.
std::vector<int> sizes_used_by(int size);

/// Gives the phase of a size by its name, or null if its table is not to be had.
using PhaseFinder = std::function<const Phase*(int size, PhaseName name)>;

Chain chain_for(int size, const PhaseFinder& find);

} // namespace cubist::reduction
