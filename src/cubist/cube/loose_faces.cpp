#include "cubist/cube/loose_faces.hpp"

#include "cubist/cube/assemblies.hpp"
#include "cubist/cube/geometry.hpp"

#include <algorithm>

namespace cubist {
namespace {

/// For each place, the index of the sticker that goes there, or `unknown`.
using Origins = Facelets;

Facelets coloured(const Origins& origins, const Facelets& cube) {
    Facelets colours = origins;
    for (int i = 0; i < cube.count(); ++i) {
        colours[i] = origins[i] == Facelets::unknown ? Facelets::unknown : cube[origins[i]];
    }
    return colours;
}

/// Adds the cube's faces from `next` on to those already placed.
std::optional<Origins> place_from(int next, Origins origins, const Facelets& cube) {
    if (next == 6) {
        return origins;
    }
    const char centre = cube[centre_sticker(all_faces[next])];
    const auto home =
        std::find(colour_letters.begin(), colour_letters.end(), centre) - colour_letters.begin();
    if (home == 6) {
        return place_from(next + 1, origins, cube);
    }
    for (int i = 0; i < 9; ++i) {
        origins[9 * home + i] = static_cast<char>(9 * next + i);
    }
    for (int turns = 0; turns < 4; ++turns) {
        if (common_stickers(coloured(origins, cube), colour_letters)) {
            if (std::optional<Origins> all = place_from(next + 1, origins, cube)) {
                return all;
            }
        }
        origins = with_face_rotated(origins, all_faces[home]);
    }
    return std::nullopt;
}

bool fits_as_it_lies(const Facelets& cube) {
    const std::vector<Scheme> grips = grips_of(colour_letters);
    const Scheme centres = scheme_of(cube);
    const auto agrees = [](char seen, char usual) {
        return seen == Facelets::unknown || seen == usual;
    };
    return std::any_of(grips.begin(), grips.end(), [&](const Scheme& grip) {
        return std::equal(centres.begin(), centres.end(), grip.begin(), agrees) &&
               common_stickers(cube, grip);
    });
}

} // namespace

Facelets with_face_rotated(const Facelets& cube, Face face) {
    const Facelets turned = cube.after({Move(face)});
    const int area = cube.size() * cube.size();
    Facelets result = cube;
    for (int i = area * index(face); i < area * (index(face) + 1); ++i) {
        result[i] = turned[i];
    }
    return result;
}

Facelets with_faces_swapped(Facelets cube, Face first, Face second) {
    const int area = cube.size() * cube.size();
    for (int i = 0; i < area; ++i) {
        std::swap(cube[area * index(first) + i], cube[area * index(second) + i]);
    }
    return cube;
}

Facelets mirror_image(const Facelets& cube) {
    std::string image;
    for (const int source : sticker_sources(cube.size(), Matrix{.x = {-1, 0, 0}})) {
        image += cube[source];
    }
    return Facelets(image);
}

void fit_faces(Facelets& cube, std::vector<int>& indices) {
    if (cube.size() != 3 || repeats_a_colour(scheme_of(cube)) || fits_as_it_lies(cube)) {
        return;
    }
    const auto origins = place_from(0, Origins(std::string(54, Facelets::unknown)), cube);
    if (!origins) {
        return;
    }
    std::vector<int> moved;
    for (int i = 0; i < cube.count(); ++i) {
        if (std::find(indices.begin(), indices.end(), (*origins)[i]) != indices.end()) {
            moved.push_back(i);
        }
    }
    cube = coloured(*origins, cube);
    indices = moved;
}

} // namespace cubist
