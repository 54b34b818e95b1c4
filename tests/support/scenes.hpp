#pragma once

// Generated photos of a cube.

#include "cubist/vision/shapes.hpp"
#include "support/distortions.hpp"

namespace cubist::testing {

enum class Body { Black, White, Stickerless };
enum class Backdrop { Plain, Clutter, Carpet, Tiles, Keyboard };

/// As it stands, a black cube that faces the camera in good light.
struct Scene {
    int width = 320;
    int height = 240;
    Backdrop backdrop = Backdrop::Plain;
    /// For the backdrop and the noise.
    std::uint64_t seed = 1;

    Body body = Body::Black;
    /// In cells: half the seam between pieces, the border around a sticker, and a corner's radius.
    double seam = 0.015;
    double border = 0.06;
    double rounding = 0.12;
    /// Of the outer layers, in inner ones.
    double outer_width = 1;
    /// How dark a seam is, 0..1.
    double seam_depth = 0.6;
    /// In the order WRGYOB.
    std::array<vision::Rgb, 6> palette{{{225, 225, 222},
                                        {190, 30, 40},
                                        {30, 160, 75},
                                        {228, 212, 40},
                                        {240, 115, 30},
                                        {25, 75, 185}}};
    /// On the white centre.
    bool logo = false;

    /// The face's side over the picture's shorter side.
    double extent = 0.55;
    /// From the picture's centre, as a share of the room that the face has to move.
    vision::Point shift{};
    /// In degrees: clockwise in the picture; away from the camera; and the direction of that.
    double roll = 0;
    double tilt = 0;
    double tilt_direction = 0;
    /// From the camera, in sides of the cube.
    double distance = 4;
    /// Fingers behind the cube, and a thumb on the rim of its face.
    bool hand = false;
    /// Whether the camera aims at the middle of the cube, not of the face, and keeps it all in
    /// view.
    bool frames_cube = false;

    /// The strength of a highlight on the face, 0..1.
    double glare = 0;
    /// For the faces at the sides, at the top and bottom, and in front: the light that falls on
    /// each, and the share of white that it reflects.
    std::array<vision::Rgb, 3> face_lights{{{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}};
    std::array<double, 3> face_hazes{};
    /// How much darker one side of the picture is, 0..1.
    double shading = 0;
    /// Exposure and white balance.
    vision::Rgb gains{1, 1, 1};
    /// In pixels, and in levels of 255.
    double blur = 0;
    double noise = 2;
};

/// Any make of cube with that body, in any room, pose and light.
Scene random_scene(Random& random, Body body);
/// The same for a cube of four layers or more, with more pixels, and mostly wider outer layers.
Scene random_big_scene(Random& random, Body body);
/// The same cube and room, in another pose and a slightly different light.
Scene another_shot(Scene scene, Random& random);

struct Shot {
    vision::Image image;
    /// Of the face's stickers, row by row as in the net.
    std::vector<vision::Point> centres;
    /// The cube's eight corners.
    std::vector<vision::Point> vertices;
};

/// One face of a cube in the letters WRGYOB, upright as in the net but for the scene's roll.
Shot photograph(const Facelets& colours, Face face, const Scene& scene = {});
/// The scene's backdrop alone.
vision::Image paint_backdrop(const Scene& scene);

/// The cube in the letters WRGYOB.
Facelets in_colours(const Cube& cube);

/// Whether each point lies within a quarter of a cell of the middle of its own sticker, for some
/// quarter turn of the face.
bool is_same_grid(std::vector<vision::Point> found, const std::vector<vision::Point>& truth);

} // namespace cubist::testing
