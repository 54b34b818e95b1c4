#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>

namespace cubist::render {

/// The two ends may be one point.
inline float distance_to_segment(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
    const glm::vec2 line = to - from;
    const float along = glm::dot(point - from, line) / std::max(glm::dot(line, line), 1e-6F);
    return glm::length(point - from - std::clamp(along, 0.0F, 1.0F) * line);
}

} // namespace cubist::render
