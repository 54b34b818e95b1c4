#pragma once

// What `cubist render` and `cubist view` are both told: which cube, which moves, and how it looks.

#include "cube_argument.hpp"
#include "cubist/render/camera.hpp"
#include "cubist/render/look.hpp"

#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's own name.
class App;
} // namespace CLI

namespace cubist::cli {

/// In quarter turns a second.
inline constexpr double least_speed = 0.1;
inline constexpr double most_speed = 50;

struct Subject {
    /// As they were typed.
    std::vector<std::string> cube_words;
    std::optional<std::string> moves_text;
    Reading reading;

    bool solve = false;
    std::string method;
    render::Look look;
    render::Camera camera;
    std::optional<render::Viewport> resolution;
    double speed = 0;

    /// In colour letters. Both throw `RefusedArgument`.
    Facelets cube() const;
    Algorithm moves() const;
};

/// Adds the options, and gives `subject` their defaults.
void add_subject(CLI::App& app, Subject& subject);

} // namespace cubist::cli
