#pragma once

// Commands that need codecs, OpenGL or devices are programs of their own, beside `cubist`, so that
// it starts in milliseconds.

#include <filesystem>
#include <span>
#include <string_view>

namespace cubist::cli {

struct Companion {
    std::string_view command;
    std::string_view summary;
};

std::span<const Companion> companions();

/// The folder of the running program.
std::filesystem::path program_directory();

/// The program of a command. Throws `FileError` if it is not there.
std::filesystem::path companion_path(std::string_view command);

/// If the arguments name a companion's command, that program replaces this one.
void hand_over_to_companion(int argc, char** argv);

} // namespace cubist::cli
