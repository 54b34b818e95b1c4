#pragma once

#include "cubist/cube/input.hpp"
#include "cubist/os/overwriting.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cubist::cli {

using Reading = ReadOptions;

/// What a command passes on to `cubist scan`.
struct ScanFlags {
    std::optional<int> size;
    bool is_mirrored = false;
    /// Of the candidates, from 1.
    std::optional<int> choice;
};

/// The argument itself or, if it names a picture or a folder, the stickers that `cubist scan` reads
/// there. If they could be several cubes, it lists them, and asks a user at a terminal.
/// Throws `RefusedArgument`.
std::string cube_text(const std::string& argument, const ScanFlags& flags = {});

/// The same, in a form that `reading` takes for that cube, whatever order of faces it names.
std::string text_for_request(const std::string& argument, const Reading& reading,
                             const ScanFlags& flags);

/// The files that the argument is read from, if any: itself, or the photos in its folder.
os::Paths files_of_cube(const std::string& argument);

/// Throws `InvalidArgument` for words that would otherwise be joined into one missing file's name.
void refuse_several_pictures(const std::vector<std::string>& words);

/// The stickers of a legal cube that was given as an argument. Throws `RefusedArgument`, whose
/// message starts with `role`.
Facelets read_cube_argument(const std::string& argument, const Reading& reading,
                            std::string_view role = {});

struct CubeArgument {
    Facelets stickers;
    CubeInput input;
};

/// The same for a cube that is only to be turned or drawn, which may be a mask.
CubeArgument read_any_cube_argument(const std::string& argument, const Reading& reading,
                                    std::string_view role = {});

} // namespace cubist::cli
