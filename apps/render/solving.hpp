#pragma once

#include "cubist/render/marks.hpp"
#include "cubist/tables/store.hpp"

#include <atomic>

namespace cubist::cli {

/// The moves that `cubist solve --method` gives. Throws `Cancelled` once `cancel` is true.
Algorithm solution_of(const Facelets& cube, const render::Marks& marks, std::string_view method,
                      TableStore& tables, const std::atomic<bool>& cancel);

} // namespace cubist::cli
