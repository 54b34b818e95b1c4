#pragma once

#include <atomic>

namespace cubist::cli {

/// From now on Ctrl-C sets the flag, so that work can end in good order. A second Ctrl-C, for
/// work that does not, ends the process.
std::atomic<bool>& catch_interrupts();

bool was_interrupted();

} // namespace cubist::cli
