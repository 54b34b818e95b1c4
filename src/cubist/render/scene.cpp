#include "cubist/render/scene.hpp"

#include "cubist/cube/puzzle.hpp"
#include "cubist/render/space.hpp"

#include <glm/trigonometric.hpp>

namespace cubist::render {

glm::mat3 rotation_about(glm::vec3 axis, float degrees) {
    const float angle = glm::radians(degrees);
    const auto turned = [&](glm::vec3 v) {
        const glm::vec3 along = glm::dot(v, axis) * axis;
        return along + std::cos(angle) * (v - along) + std::sin(angle) * glm::cross(axis, v);
    };
    return {turned({1, 0, 0}), turned({0, 1, 0}), turned({0, 0, 1})};
}

glm::mat3 pose_of(const Scene& scene, Vector piece) {
    if (!scene.move || !takes_along(scene.cube.size(), *scene.move, piece)) {
        return glm::mat3(1);
    }
    const int clockwise = scene.move->turns() == 3 ? -1 : scene.move->turns();
    return rotation_about(to_glm(normal(scene.move->face())), -90.0F * clockwise * scene.fraction);
}

std::vector<PlacedSticker> stickers_of(const Scene& scene) {
    const int size = scene.cube.size();
    std::vector<PlacedSticker> stickers;
    for (int i = 0; i < scene.cube.count(); ++i) {
        const Sticker sticker = sticker_at(size, i);
        const glm::mat3 pose = pose_of(scene, sticker.piece);
        const glm::vec3 outwards = to_glm(normal(sticker.face));
        const glm::vec3 middle = piece_centre(size, sticker.piece) + half_piece(size) * outwards;
        stickers.push_back({scene.cube[i], to_point(pose * middle), to_point(pose * outwards)});
    }
    return stickers;
}

std::vector<int> turning_stickers(int size, Move move) {
    std::vector<int> turning;
    for (int i = 0; i < Puzzle(size).sticker_count(); ++i) {
        if (takes_along(size, move, sticker_at(size, i).piece)) {
            turning.push_back(i);
        }
    }
    return turning;
}

} // namespace cubist::render
