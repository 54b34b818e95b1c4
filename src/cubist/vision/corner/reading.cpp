#include "cubist/vision/corner/reading.hpp"

#include "cubist/vision/face/search.hpp"
#include "cubist/vision/face/tones.hpp"
#include "cubist/vision/other_faces.hpp"

namespace cubist::vision::corner {
namespace {

/// A cell with no likeness to a sticker may still be one, whose seams do not show. It keeps this
/// much weight, and all of it from `trusted_likeness` on.
constexpr float unlike_weight = 0.35F;
constexpr float trusted_likeness = 0.4F;
/// A finger's outline can pass for two rims of a sticker, but not for all four.
constexpr float most_finger_likeness = 0.6F;

/// Hiding a true sticker costs only some evidence, while a finger that is read as orange costs the
/// scan.
bool is_under_finger(const FaceSamples& stickers, const SightedFace& face, std::size_t cell) {
    if (face.likeness[cell] > most_finger_likeness || !finder::may_be_skin(stickers[cell].colour)) {
        return false;
    }
    for (std::size_t other = 0; other < stickers.size(); ++other) {
        if (face.likeness[other] > most_finger_likeness &&
            finder::sameness(stickers[cell].colour, stickers[other].colour) == 1) {
            return false;
        }
    }
    return true;
}

/// The rotation that puts the first face on U, and any others on F and then R.
const Rotation* rotation_for(std::span<const SightedFace> faces) {
    const auto places = std::span(corner_faces).first(std::min(faces.size(), corner_faces.size()));
    for (const Rotation& rotation : all_rotations()) {
        std::vector<Face> held;
        for (const SightedFace& face : faces) {
            held.push_back(rotation.matrix * face.face);
        }
        if (held[0] == Face::U &&
            std::is_permutation(held.begin(), held.end(), places.begin(), places.end())) {
            return &rotation;
        }
    }
    return nullptr;
}

} // namespace

FoundFace read_face(const finder::Pyramid& pyramid, const Pose& pose, const SightedFace& face) {
    const finder::Tile cell = pose.tile(face.face, {pose.size / 2.0, pose.size / 2.0});
    FoundFace found{.size = pose.size,
                    .corners = pose.corners(face.face),
                    .quality = std::max(0.0F, face.quality)};
    finder::sample_stickers(pyramid, cell.side() * std::sqrt(cell.frontality()), found);
    const FaceSamples seen = found.stickers;
    for (std::size_t i = 0; i < seen.size(); ++i) {
        const float trust = finder::ramp(face.likeness[i], 0, trusted_likeness);
        found.stickers[i].weight *=
            is_under_finger(seen, face, i) ? 0 : unlike_weight + (1 - unlike_weight) * trust;
    }
    return found;
}

bool is_mostly_hidden(const FoundFace& face) {
    return 2 * std::count_if(face.stickers.begin(), face.stickers.end(),
                             [](const Sample& sticker) { return sticker.is_hidden(); }) >
           std::ssize(face.stickers);
}

std::vector<FoundFace> read_faces(const finder::Pyramid& pyramid, const Sighting& sighting) {
    std::vector<SightedFace> faces = sighting.faces;
    if (!sighting.is_borne_out()) {
        return {};
    }
    // Two faces fix the third, however little it looks like one.
    faces.insert(faces.end(), sighting.faint_faces.begin(), sighting.faint_faces.end());
    std::erase_if(faces, [&](const SightedFace& face) {
        return is_mostly_hidden(read_face(pyramid, sighting.pose, face));
    });
    const Rotation* rotation = faces.size() > 1 ? rotation_for(faces) : nullptr;
    if (rotation == nullptr) {
        return {};
    }
    std::vector<FoundFace> found(faces.size());
    for (const SightedFace& face : faces) {
        const SightedFace held = face.renamed(sighting.pose.size, *rotation);
        found[std::find(corner_faces.begin(), corner_faces.end(), held.face) -
              corner_faces.begin()] =
            read_face(pyramid, sighting.pose.renamed(rotation->matrix), held);
    }
    return found;
}

} // namespace cubist::vision::corner
