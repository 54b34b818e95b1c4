#pragma once

// What every source of pictures gives: a net, six photos, a live camera or a rig.

#include "cubist/cube/error.hpp"
#include "cubist/cube/facelets.hpp"
#include "cubist/vision/image.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cubist::vision {

enum class ScanStatus {
    Sure,       ///< One legal cube, well clear of the next.
    Unsure,     ///< The likeliest cube, which someone must check.
    Ambiguous,  ///< The colours are clear, but the faces fit together in several ways.
    Illegal,    ///< The colours are clear, and no real cube has them.
    Incomplete, ///< No cube was found, or faces are missing.
};

/// The stable name of a status, such as "sure".
std::string_view name(ScanStatus status);

/// Where a photo lies on the cube.
struct PhotoPlace {
    Face face = Face::U;
    int turns = 0; ///< The clockwise quarter turns that make it upright, as in the net.

    bool operator==(const PhotoPlace&) const = default;
};

/// What is known of the order of six photos.
enum class PhotoOrder {
    Any,    ///< They may come in any order and rotation.
    Stated, ///< Whoever took them says that they are U, R, F, D, L and B, upright as in the net.
};

/// One legal way to read the pictures.
struct Candidate {
    Facelets colours;
    /// For each photo, if the source is photos.
    std::vector<std::optional<PhotoPlace>> photos;
    /// The colours that it has where `Scan::look_at` says to look, such as "red, green". It is
    /// empty without that advice, and for the last candidates if their colour schemes are rare.
    std::string clue;
};

/// A colour letter, and how it looks in these pictures.
struct Swatch {
    char letter = Facelets::unknown;
    Pixel colour;
};

struct Scan {
    ScanStatus status = ScanStatus::Incomplete;
    /// In the letters WRGYOB, with '?' where nothing was read. Odd colours such as pink or black
    /// take the letter of the colour that they replace. It is a result only if the scan is sure.
    Facelets colours{std::string(54, Facelets::unknown)};
    /// For each facelet, the chance that its colour is right, 0..1.
    std::vector<float> confidence = std::vector<float>(54);
    /// The facelets to check, in ascending order.
    std::vector<int> doubtful;
    /// The natural logarithm of the odds on this cube against the next legal one.
    float margin = 0;
    /// If it is ambiguous, the readings to choose from; if unsure, the likeliest ones.
    std::vector<Candidate> candidates;
    /// In the order WRGYOB. It is empty if nothing was read.
    std::vector<Swatch> palette;
    /// For each photo, if the source is photos. One that was not used has no place.
    std::vector<std::optional<PhotoPlace>> photos;
    /// Why it is not sure: `UnsureScan`, `AmbiguousScan`, `NoCubeFound`, or what `Cube` says of an
    /// illegal colouring, with its repair.
    std::optional<Error> error;
    /// If faces fit together in several ways, a sentence that says how to hold the cube and which
    /// stickers tell the candidates apart. Otherwise it is empty.
    std::string look_at;
    /// The facelets that `look_at` names, in its order.
    std::vector<int> differing;
    /// Whether six faces were read that no one cube has. The scan is then incomplete, and `colours`
    /// are the faces as they were seen.
    bool is_not_one_cube = false;

    /// A scan that read nothing, for the reason given.
    static Scan nothing(const std::string& why, int size = 3);

    bool is_sure() const { return status == ScanStatus::Sure; }
    /// The error's sentence, or empty.
    std::string problem() const { return error ? error->what() : ""; }
    /// The colours, if the scan is sure. Otherwise it throws `error`.
    const Facelets& result() const;
    /// Whether it is sure, and in the mirror image of the usual colour scheme. The mirror image of
    /// a legal cube is legal too, so only the colours can show that a picture was mirrored.
    bool looks_mirrored() const;
    /// A sentence to show with a sure result, or empty.
    std::string warning() const;
};

} // namespace cubist::vision
