#include "support/corner_scenes.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::testing {

Scene another_corner_shot(Scene scene, Random& random) {
    scene = another_shot(scene, random);
    scene.frames_cube = true;
    scene.extent = uniform(random, 0.25, 0.53);
    scene.roll = uniform(random, 0, 360);
    scene.tilt = corner_scene.tilt + uniform(random, -10, 10);
    scene.tilt_direction = corner_scene.tilt_direction + uniform(random, -12, 12);
    scene.distance = uniform(random, 3, 8);
    scene.blur = uniform(random, 0.3, 0.5 + 2.5 * scene.extent);
    for (vision::Rgb& light : scene.face_lights) {
        const float level = uniform(random, 0.55, 1.1);
        const float warmth = uniform(random, -0.08, 0.08);
        light = {level * (1 + warmth), level, level * (1 - warmth)};
    }
    scene.face_hazes = {};
    const double haze = std::max(0.0, uniform(random, -0.2, 0.25));
    scene.face_hazes[random() % 3] = haze;
    return scene;
}

Shot photograph_corner(const Facelets& colours, std::string_view rotations, const Scene& scene) {
    return photograph(colours.after(parse_algorithm(rotations)), Face::F, scene);
}

std::array<Shot, 2> photograph_corners(const Facelets& colours, const Scene& scene,
                                       Random& random) {
    const auto shoot = [&](std::string rotations) {
        for (int twists = random() % 3; twists > 0; --twists) {
            rotations.append(" ").append(about_corner);
        }
        return photograph_corner(colours, rotations, another_corner_shot(scene, random));
    };
    return {shoot(""), shoot(std::string(to_opposite_corner))};
}

double corner_error(std::span<const vision::FoundFace> faces,
                    std::span<const vision::Point> truth) {
    using vision::Point;
    const auto apart = [](Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); };
    const vision::Quad& up = faces[0].corners;
    const vision::Quad& front = faces[1].corners;
    const vision::Quad& right = faces[2].corners;
    const Point nearest = 1 / 3.0 * (up[2] + front[1] + right[0]);
    const std::array found{nearest,
                           0.5 * (up[3] + front[0]),
                           0.5 * (up[1] + right[1]),
                           0.5 * (front[2] + right[3]),
                           up[0],
                           front[3],
                           right[2]};
    const double sticker =
        (apart(nearest, found[1]) + apart(nearest, found[2]) + apart(nearest, found[3])) /
        (3 * faces[0].size);
    double worst = 0;
    for (const Point corner : found) {
        const auto is_nearer = [&](Point a, Point b) {
            return apart(a, corner) < apart(b, corner);
        };
        worst = std::max(worst,
                         apart(corner, *std::min_element(truth.begin(), truth.end(), is_nearer)));
    }
    return worst / sticker;
}

} // namespace cubist::testing
