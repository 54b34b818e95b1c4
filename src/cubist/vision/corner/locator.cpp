#include "cubist/vision/corner/locator.hpp"

#include <algorithm>

namespace cubist::vision::corner {
namespace {

/// A slanted face with more faces beside it scores low as a grid, so little is asked of one.
constexpr float least_grid_quality = 0.15F;
/// One face gives its own tilt only to about this angle, so tilts this far to each side are tried.
constexpr double tilt_doubt = 0.17;
constexpr int most_tilts_settled = 2;
/// In cells. Grids whose corners are all this near one another's lead to the same pose.
constexpr double same_corner = 0.15;

} // namespace

void Locator::try_grids(std::span<const finder::Grid> grids, int most) {
    std::vector<finder::Grid> ranked(grids.begin(), grids.end());
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](auto& a, auto& b) { return a.quality > b.quality; });
    for (const int size : {3, 2}) {
        int tries = size_.value_or(size) == size ? most : 0;
        for (const finder::Grid& grid : ranked) {
            // Four stickers of a convincing 2x2x2 may yet be part of a 3x3x3.
            const bool is_settled = is_convinced() && best_->pose.size >= size;
            if (tries > 0 && !is_settled && grid.size == size &&
                grid.quality > least_grid_quality && !was_tried(grid)) {
                --tries;
                tried_.push_back(grid);
                try_face(size, grid.corners);
            }
        }
    }
}

void Locator::try_pose(const Pose& pose) { keep(settle_whole(pyramid_, pose)); }

void Locator::try_neighbours() {
    if (!best_ || (is_convinced() && best_->faces.size() == 3)) {
        return;
    }
    const Sighting start = *best_;
    const Pose& pose = start.pose;
    try_face(pose.size, pose.corners(start.faces[0].face));
    for (const Face face : all_faces) {
        if (!is_convinced()) {
            Pose moved = pose;
            moved.centre = pose.project(space_of(normal(face)));
            try_pose(moved);
        }
    }
}

void Locator::try_face(int size, const Quad& corners) {
    for (const Pose& pose : poses_on(size, corners)) {
        std::vector<std::pair<double, Pose>> tilts{{border_score(pyramid_, pose), pose}};
        for (const Point way : finder::outwards) {
            const Pose tilted = tilted_on(pose, corners, tilt_doubt * way);
            tilts.emplace_back(border_score(pyramid_, tilted), tilted);
        }
        std::stable_sort(tilts.begin(), tilts.end(),
                         [](auto& a, auto& b) { return a.first > b.first; });
        for (int i = 0; i < most_tilts_settled; ++i) {
            if (i == 0 || (tilts[i].first > 0 && !is_convinced())) {
                keep(settle_from_front(pyramid_, tilts[i].second));
            }
        }
    }
}

bool Locator::was_tried(const finder::Grid& grid) const {
    return std::any_of(tried_.begin(), tried_.end(), [&](const finder::Grid& other) {
        const auto is_shared = [&](Point a) {
            return std::any_of(other.corners.begin(), other.corners.end(), [&](Point b) {
                return finder::norm(a - b) < same_corner * grid.cell.side();
            });
        };
        return other.size == grid.size &&
               std::all_of(grid.corners.begin(), grid.corners.end(), is_shared);
    });
}

void Locator::keep(Sighting sighting) {
    if (!sighting.faces.empty() && sighting.score > (best_ ? best_->score : 0)) {
        best_ = std::move(sighting);
    }
}

} // namespace cubist::vision::corner
