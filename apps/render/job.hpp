#pragma once

#include "console.hpp"
#include "cubist/render/font.hpp"
#include "request.hpp"

namespace cubist::cli {

/// One run of `cubist render`.
struct Job {
    const Console& console;
    const Request& request;
    Facelets cube;
    render::Marks marks;
    /// Those given, or after `find_moves` the solution.
    Algorithm moves;

    /// Solving can take long, so it waits until the file is known to be writable.
    void find_moves();
    render::Font font() const;
    /// Throws `Cancelled` after Ctrl-C.
    static void check_interrupt();
};

/// An SVG or a PNG: one picture, or a sheet.
void write_still(Job& job);
/// Gives the number of frames.
int write_film(Job& job);

} // namespace cubist::cli
