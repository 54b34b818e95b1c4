#include "support/scenes.hpp"

#include "cubist/cube/geometry.hpp"
#include "cubist/cube/scheme.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cubist::testing {
namespace {

using vision::Image;
using vision::Point;
using vision::Rgb;
using Space = std::array<double, 3>;

Rgb mix(Rgb a, Rgb b, double share) {
    const auto channel = [&](float from, float to) -> float { return from + share * (to - from); };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b)};
}

double length(Point p) { return std::sqrt(p.x * p.x + p.y * p.y); }

/// Looks at the F face of a cube of side 1 around the origin.
class Camera {
public:
    explicit Camera(const Scene& scene)
        : side_(scene.extent * std::min(scene.width, scene.height)), distance_(scene.distance),
          aim_(scene.frames_cube ? 0 : 0.5) {
        const auto radians = [](double degrees) { return degrees * std::numbers::pi / 180; };
        const double roll = radians(scene.roll);
        const double diagonal = scene.frames_cube
                                    ? std::numbers::sqrt3
                                    : std::abs(std::cos(roll)) + std::abs(std::sin(roll));
        const double span = 1.05 * side_ * diagonal;
        centre_ = 0.5 * Point{scene.width + scene.shift.x * std::max(0.0, scene.width - span),
                              scene.height + scene.shift.y * std::max(0.0, scene.height - span)};
        const auto turn = [&](int a, int b, double angle) {
            const Space old = axes_[a];
            for (int i = 0; i < 3; ++i) {
                axes_[a][i] = std::cos(angle) * old[i] + std::sin(angle) * axes_[b][i];
                axes_[b][i] = std::cos(angle) * axes_[b][i] - std::sin(angle) * old[i];
            }
        };
        turn(0, 1, radians(scene.tilt_direction));
        turn(1, 2, radians(scene.tilt));
        turn(0, 1, roll - radians(scene.tilt_direction));
    }

    double side() const { return side_; }

    /// A point of the face, from its centre, with y downwards; or one that lies `depth` behind it.
    Point project(Point on_face, double depth = 0) const {
        const auto along = [&](int axis) {
            return axes_[axis][0] * on_face.x - axes_[axis][1] * on_face.y +
                   axes_[axis][2] * (0.5 - depth - aim_);
        };
        return centre_ + side_ * distance_ / (distance_ - along(2)) * Point{along(0), -along(1)};
    }

    /// Where the ray through a point of the picture meets the cube, and the axis of that face.
    std::optional<std::pair<Space, int>> cast(Point at) const {
        const Point aside = 1 / side_ * (at - centre_);
        for (const int axis : {2, 0, 1}) {
            const auto eye = [&](int i) { return distance_ * axes_[2][i] + (i == 2 ? aim_ : 0); };
            const auto ray = [&](int i) {
                return aside.x * axes_[0][i] - aside.y * axes_[1][i] - distance_ * axes_[2][i];
            };
            if (std::abs(eye(axis)) > 0.5) {
                const double way = (std::copysign(0.5, eye(axis)) - eye(axis)) / ray(axis);
                const Space hit{eye(0) + way * ray(0), eye(1) + way * ray(1),
                                eye(2) + way * ray(2)};
                if (std::abs(hit[(axis + 1) % 3]) < 0.5 && std::abs(hit[(axis + 2) % 3]) < 0.5) {
                    return std::pair{hit, axis};
                }
            }
        }
        return std::nullopt;
    }

private:
    double side_;
    double distance_;
    /// How far in front of the cube's middle the camera aims.
    double aim_;
    Point centre_;
    /// Right, up and backwards.
    std::array<Space, 3> axes_{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
};

/// Where a layer starts, 0..1 across the cube.
double layer_start(const Scene& scene, int size, int layer) {
    const double extra = scene.outer_width - 1;
    return (layer + (layer > 0 ? extra : 0) + (layer == size ? extra : 0)) / (size + 2 * extra);
}

/// The colour of a piece at a point `in` cells from its middle.
Rgb piece_colour(const Scene& scene, char letter, bool is_centre, Point in) {
    const auto beyond = [&](double half) {
        const double straight = half - scene.rounding;
        return length({std::max(0.0, std::abs(in.x) - straight),
                       std::max(0.0, std::abs(in.y) - straight)}) -
               scene.rounding;
    };
    const Rgb sticker = scene.palette[std::string_view("WRGYOB").find(letter)];
    const std::array bodies{Rgb{24, 22, 24}, mix(scene.palette[0], {}, 0.03), sticker};
    const Rgb body = bodies[static_cast<int>(scene.body)];
    if (const double gap = beyond(0.5 - scene.seam); gap > 0) {
        // The holes between rounded corners are deeper than the seams.
        return mix(body, {}, std::min(0.9, scene.seam_depth + 6 * gap));
    }
    if (scene.logo && is_centre && letter == 'W' && length(in) < 0.3 &&
        std::sin(31 * in.x + 4 * std::sin(17 * in.y)) > 0.3) {
        return scene.palette[in.y > 0 ? 1 : 5];
    }
    return beyond(0.5 - scene.seam - scene.border) > 0 ? body : sticker;
}

Rgb cube_colour(const Scene& scene, const Facelets& colours, const Space& hit, int axis) {
    const int size = colours.size();
    std::array<int, 3> piece{};
    Space within{};
    for (int i = 0; i < 3; ++i) {
        const double extra = scene.outer_width - 1;
        const double along = (hit[i] + 0.5) * (size + 2 * extra) - extra;
        const int layer = std::clamp(static_cast<int>(along), 0, size - 1);
        piece[i] = coordinate_of(size, layer);
        // An outer piece is an inner one with more in its middle.
        const double in = along - layer - 0.5;
        within[i] = layer == 0          ? in + std::clamp(-in, 0.0, extra)
                    : layer == size - 1 ? in - std::clamp(in, 0.0, extra)
                                        : in;
    }
    const Face positive = positive_face(static_cast<Axis>(axis));
    const int sticker = index_of(
        size, {{piece[0], piece[1], piece[2]}, hit[axis] > 0 ? positive : opposite(positive)});
    const bool is_centre = size > 2 && sticker % (size * size) == size / 2 * (size + 1);
    const Rgb paint = piece_colour(scene, colours[sticker], is_centre,
                                   {within[(axis + 1) % 3], within[(axis + 2) % 3]});
    const Rgb light = scene.face_lights[axis];
    const Rgb colour = mix({paint.r * light.r, paint.g * light.g, paint.b * light.b},
                           {255, 255, 255}, scene.face_hazes[axis]);
    if (axis != 2) {
        return mix(colour, {}, 0.2);
    }
    const double from_highlight =
        length({hit[0] - 0.3 * scene.shift.y, hit[1] - 0.3 * scene.shift.x});
    return mix(colour, {255, 255, 255}, scene.glare / (1 + std::pow(from_highlight / 0.1, 2)));
}

/// A finger, which is darker towards its outline.
void paint_finger(Image& image, Point tip, Point base, double radius, Rgb skin) {
    const Point along = base - tip;
    const double squared = along.x * along.x + along.y * along.y;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Point at = Point{x + 0.5, y + 0.5} - tip;
            const double share = std::clamp((at.x * along.x + at.y * along.y) / squared, 0.0, 1.0);
            if (const double out = length(at - share * along) / radius; out < 1) {
                image(x, y) = vision::to_pixel(mix(skin, {}, 0.35 * out * out));
            }
        }
    }
}

void paint_cube(Image& image, const Scene& scene, const Camera& camera, const Facelets& colours) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Rgb behind = vision::to_rgb(image(x, y));
            Rgb mean;
            int count = 0;
            for (const Point part :
                 {Point{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}}) {
                const auto hit = camera.cast({x + part.x, y + part.y});
                mean =
                    mix(mean, hit ? cube_colour(scene, colours, hit->first, hit->second) : behind,
                        1.0 / ++count);
                if (!hit && count == 1) {
                    break;
                }
            }
            image(x, y) = vision::to_pixel(mean);
        }
    }
}

Image developed(Image image, const Scene& scene, Random& random) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const double shade = scene.shading * (x + y) / (image.width() + image.height());
            image(x, y) = vision::to_pixel(mix(vision::to_rgb(image(x, y)), {}, shade));
        }
    }
    return noisy(tinted(scene.blur > 0 ? blurred(image, scene.blur) : image, scene.gains),
                 scene.noise, random);
}

} // namespace

Shot photograph(const Facelets& colours, Face face, const Scene& scene) {
    constexpr std::array to_front{"x'", "y", "", "x", "y'", "y2"};
    const Camera camera(scene);
    Random random(scene.seed);
    const Rgb skin = mix({225, 172, 145}, {105, 68, 50}, uniform(random));
    Shot shot{paint_backdrop(scene)};
    for (int finger = 0; finger < 4 && scene.hand; ++finger) {
        const double y = 0.27 * finger - 0.4;
        paint_finger(shot.image, camera.project({-0.6, y}), camera.project({0.3, y + 0.9}),
                     0.14 * camera.side(), skin);
    }
    paint_cube(shot.image, scene, camera, colours.after(parse_algorithm(to_front[index(face)])));
    if (scene.hand) {
        const Point tip{uniform(random, 0.55, 0.62), uniform(random, -0.4, 0.4)};
        paint_finger(shot.image, camera.project(tip), camera.project({0.9, 1.2}),
                     0.15 * camera.side(), skin);
    }
    shot.image = developed(std::move(shot.image), scene, random);
    const int size = colours.size();
    const auto middle = [&](int layer) {
        return (layer_start(scene, size, layer) + layer_start(scene, size, layer + 1)) / 2 - 0.5;
    };
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            shot.centres.push_back(camera.project({middle(column), middle(row)}));
        }
    }
    for (int i = 0; i < 8; ++i) {
        shot.vertices.push_back(camera.project({(i & 1) - 0.5, (i >> 1 & 1) - 0.5}, i >> 2));
    }
    return shot;
}

} // namespace cubist::testing
