#include "commands.hpp"
#include "companions.hpp"

namespace cubist::cli {
namespace {

Exit run(const Console& console, const PrintCommand& command) {
    console.print(command.text);
    return Exit::Done;
}

Exit run(const Console& console, int argc, char** argv) {
    hand_over_to_companion(argc, argv);
    return std::visit([&](const auto& command) { return run(console, command); },
                      parse_arguments(argc, argv));
}

} // namespace
} // namespace cubist::cli

int main(int argc, char** argv) {
    using namespace cubist::cli;
    return run_program(argc, argv,
                       [&](const Console& console) { return run(console, argc, argv); });
}
