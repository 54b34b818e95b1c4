#pragma once

#include "cubist/solve/analysis/analysis.hpp"

namespace cubist::cli {

/// For a person: a verdict, a paragraph for each stage, and what is left.
std::string analysis_text(const analysis::Analysis& analysis);

} // namespace cubist::cli
