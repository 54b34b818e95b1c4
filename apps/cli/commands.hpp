#pragma once

#include "arguments.hpp"
#include "program.hpp"

namespace cubist::cli {

Exit run(const Console& console, const SolveCommand& command);
Exit run(const Console& console, const CheckCommand& command);
Exit run(const Console& console, const ApplyCommand& command);
Exit run(const Console& console, const SimplifyCommand& command);
Exit run(const Console& console, const ScrambleCommand& command);
Exit run(const Console& console, const AnalyseCommand& command);
Exit run(const Console& console, const MergeCommand& command);
Exit run(const Console& console, const TablesCommand& command);

} // namespace cubist::cli
