#pragma once

// A target gives any bytes to one parser, and throws if a promise about the result is broken.

#include <span>
#include <string_view>

namespace cubist::fuzz {

struct Target {
    /// Also the folder of its seeds.
    std::string_view name;
    /// False if the parser refused the input, as it may.
    bool (*run)(std::string_view input);
};

std::span<const Target> targets();

bool try_batch(std::string_view input);
bool try_bmp(std::string_view input);
bool try_calibration(std::string_view input);
bool try_facelets(std::string_view input);
bool try_firmware(std::string_view input);
bool try_lab_values(std::string_view input);
bool try_notation(std::string_view input);
bool try_replies(std::string_view input);
bool try_resume(std::string_view input);
bool try_rig(std::string_view input);
bool try_table(std::string_view input);

} // namespace cubist::fuzz
