#include "support/scenes.hpp"

#include "cubist/cube/scheme.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::testing {
namespace {

vision::Rgb varied(vision::Rgb colour, double by, Random& random) {
    const auto channel = [&](float level) -> float {
        return level * uniform(random, 1 - by, 1 + by);
    };
    return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

} // namespace

Scene random_scene(Random& random, Body body) {
    Scene scene{
        .width = 480, .height = 360, .backdrop = static_cast<Backdrop>(random() % 5), .body = body};
    scene.seam = uniform(random, 0.008, 0.025);
    scene.border = uniform(random, 0.03, 0.1);
    scene.rounding = uniform(random, 0.04, 0.26);
    scene.seam_depth = uniform(random, 0.2, 0.7);
    for (vision::Rgb& colour : scene.palette) {
        colour = varied(colour, 0.06, random);
    }
    scene.logo = random() % 2 == 0;
    scene.hand = random() % 2 == 0;
    const float exposure = uniform(random, 0.4, 1.1);
    scene.gains = varied({exposure, exposure, exposure}, 0.12, random);
    scene.noise = uniform(random, 1, 5);
    return another_shot(scene, random);
}

Scene random_big_scene(Random& random, Body body) {
    Scene scene = random_scene(random, body);
    scene.width = 720;
    scene.height = 540;
    scene.outer_width = std::max(1.0, uniform(random, 0.85, 1.5));
    return scene;
}

Scene another_shot(Scene scene, Random& random) {
    scene.seed = random();
    scene.extent = uniform(random, 0.2, 0.7);
    scene.shift = {uniform(random, -1, 1), uniform(random, -1, 1)};
    scene.roll = uniform(random, -40, 40);
    scene.tilt = uniform(random, 0, 35);
    scene.tilt_direction = uniform(random, 0, 360);
    scene.distance = uniform(random, 2.5, 8);
    scene.glare = std::max(0.0, uniform(random, -0.8, 0.8));
    scene.shading = uniform(random, 0, 0.4);
    scene.gains = varied(scene.gains, 0.05, random);
    scene.blur = uniform(random, 0.3, 0.5 + 2.5 * scene.extent);
    return scene;
}

Facelets in_colours(const Cube& cube) {
    Facelets colours = cube.facelets();
    for (int i = 0; i < colours.count(); ++i) {
        colours[i] = colour_letters[index(*face_from_letter(colours[i]))];
    }
    return colours;
}

bool is_same_grid(std::vector<vision::Point> found, const std::vector<vision::Point>& truth) {
    const auto apart = [](vision::Point a, vision::Point b) {
        return std::hypot(a.x - b.x, a.y - b.y);
    };
    const int size = static_cast<int>(std::lround(std::sqrt(truth.size())));
    const double cell = (apart(truth[0], truth[1]) + apart(truth[0], truth[size])) / 2;
    for (int turns = 0; turns < 4 && found.size() == truth.size(); ++turns) {
        if (std::equal(found.begin(), found.end(), truth.begin(),
                       [&](auto a, auto b) { return apart(a, b) < cell / 4; })) {
            return true;
        }
        const std::vector<vision::Point> before = found;
        for (int i = 0; i < size * size; ++i) {
            found[i] = before[(size - 1 - i % size) * size + i / size];
        }
    }
    return false;
}

} // namespace cubist::testing
