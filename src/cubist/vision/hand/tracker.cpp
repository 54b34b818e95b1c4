#include "cubist/vision/hand/tracker.hpp"

#include "cubist/vision/big/photo_sizes.hpp"
#include "cubist/vision/corner/reading.hpp"
#include "cubist/vision/face/search.hpp"

namespace cubist::vision::hand {
namespace {

using corner::Pose;
using corner::SightedFace;
using corner::Sighting;

/// Unseen for longer, the cube may have made a quarter turn, and look as if it had stayed.
constexpr double longest_gap_seconds = 0.25;
/// How far a face's corners may move between frames, in sides of the cube. The next face's are
/// twice as far away.
constexpr double longest_step = 0.33;
/// Nothing bears out a face that is alone, and a video offers the room many chances to pass for
/// one.
constexpr float least_lone_quality = 0.65F;
/// A face with this quality was followed well, and the frame need not be searched.
constexpr float followed_quality = 0.8F;
/// After this many frames with a convincing 3x3x3, four stickers between fingers are no 2x2x2.
constexpr int frames_that_settle_size = 5;
/// These bound the time of a frame in which the cube is lost. Along its shorter side, a cube in the
/// hand needs no more pixels to be found; and of each size, so many grids are tried.
constexpr double searched_pixels = 200;
constexpr int grids_tried_in_a_frame = 2;
/// A steeper face will be seen better soon, or was before. Its colours are mostly reflections.
constexpr double least_useful_frontality = 0.25;

float best_quality(const Sighting& sighting) {
    float best = 0;
    for (const SightedFace& face : sighting.faces) {
        best = std::max(best, face.quality);
    }
    return best;
}

/// The rotation that gives the faces in view the names that they had before, if they moved little.
const Rotation* rotation_continuing(const Pose& before, const Sighting& now) {
    const Rotation* best = nullptr;
    double least = longest_step * before.size * before.scale;
    for (const Rotation& rotation : all_rotations()) {
        const Face face = rotation.matrix * now.faces[0].face;
        const Quad from = before.corners(face);
        const Quad to = now.pose.renamed(rotation.matrix).corners(face);
        double step = 0;
        for (std::size_t i = 0; i < from.size(); ++i) {
            step += finder::norm(to[i] - from[i]) / 4;
        }
        if (step < least && before.size == now.pose.size) {
            least = step;
            best = &rotation;
        }
    }
    return best;
}

} // namespace

bool Tracker::is_followed(const std::optional<Sighting>& sighting) const {
    // Four stickers that are followed well may yet be part of nine.
    return sighting && (sighting->is_convincing() || (best_quality(*sighting) > followed_quality &&
                                                      size_.value_or(3) == sighting->pose.size));
}

bool Tracker::search(const finder::Pyramid& pyramid, corner::Locator& locator) {
    std::vector<finder::Grid> grids;
    const Image& frame = pyramid.original();
    const Photo photo = finder::search_faces(
        pyramid, [&](std::span<const finder::Grid> all) { grids.assign(all.begin(), all.end()); },
        pyramid.level_keeping(searched_pixels, std::min(frame.width(), frame.height())));
    if (big::likeliest_size(photo)) {
        ++big_faces_;
        return false;
    }
    locator.try_grids(grids, grids_tried_in_a_frame);
    if (!is_followed(locator.best())) {
        locator.try_neighbours();
    }
    return true;
}

bool Tracker::has_met_a_big_cube() const { return !size_ && big_faces_ >= frames_that_settle_size; }

TrackedFrame Tracker::follow(const Image& frame, double seconds) {
    if (seconds < last_seconds_ || seconds > last_seconds_ + longest_gap_seconds) {
        last_.reset();
    }
    if (frame.empty() || has_met_a_big_cube()) {
        return {};
    }
    const finder::Pyramid pyramid(frame);
    corner::Locator locator(pyramid, size_);
    if (last_) {
        locator.try_pose(*last_);
    }
    const bool needs_search = !is_followed(locator.best());
    const bool is_big = needs_search && !search(pyramid, locator);
    TrackedFrame tracked;
    if (const std::optional<Sighting>& best = locator.best();
        !is_big && best && (best->is_borne_out() || best_quality(*best) > least_lone_quality)) {
        if (best->pose.size == 3 && best->is_convincing() &&
            ++convincing_3x3s_ == frames_that_settle_size) {
            size_ = 3;
        }
        tracked = name_and_read(pyramid, *best);
        last_seconds_ = seconds;
    }
    tracked.was_searched = needs_search;
    return tracked;
}

TrackedFrame Tracker::name_and_read(const finder::Pyramid& pyramid, const Sighting& sighting) {
    const Rotation* continuing = last_ ? rotation_continuing(*last_, sighting) : nullptr;
    const Rotation& rotation = continuing != nullptr ? *continuing : all_rotations()[0];
    track_ += continuing != nullptr ? 0 : 1;
    const Pose pose = sighting.pose.renamed(rotation.matrix);
    last_ = pose;

    std::vector<SightedFace> faces = sighting.faces;
    if (sighting.is_borne_out()) {
        faces.insert(faces.end(), sighting.faint_faces.begin(), sighting.faint_faces.end());
    }
    TrackedFrame tracked{track_};
    for (const SightedFace& sighted : faces) {
        const SightedFace face = sighted.renamed(pose.size, rotation);
        FoundFace found = corner::read_face(pyramid, pose, face);
        if (const double frontality = pose.frontality(face.face);
            frontality > least_useful_frontality && !corner::is_mostly_hidden(found)) {
            const auto merit = static_cast<float>(found.quality * std::sqrt(frontality));
            tracked.faces.push_back({face.face, std::move(found), merit});
        }
    }
    return tracked;
}

} // namespace cubist::vision::hand
