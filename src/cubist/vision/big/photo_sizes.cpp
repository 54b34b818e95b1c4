#include "cubist/vision/big/photo_sizes.hpp"

#include "cubist/vision/face/homography.hpp"

#include <algorithm>

namespace cubist::vision::big {
namespace {

/// The clearest part of a face always looks better than the whole, but not by more than this.
constexpr float lead_of_a_part = 0.2F;

bool holds_middle_of(const FoundFace& whole, const FoundFace& part) {
    const Point place = finder::Homography(whole.corners).inverse()(part.at(0.5, 0.5));
    return std::min(place.x, place.y) > 0 && std::max(place.x, place.y) < 1;
}

} // namespace

std::optional<int> likeliest_size(const Photo& photo) {
    float best = std::max(photo.as_3x3 ? photo.as_3x3->quality : 0,
                          photo.as_2x2 ? photo.as_2x2->quality - lead_of_a_part : 0);
    std::optional<int> size;
    for (const std::optional<FoundFace>& face : other_faces_of(photo).big) {
        if (face && face->quality > best) {
            best = face->quality;
            size = face->size;
        }
    }
    return size;
}

void drop_parts_of_faces(Photo& photo) {
    for (int size = Puzzle::largest; size >= smallest_big_size; --size) {
        const std::optional<FoundFace> whole = photo.face(size);
        for (int smaller = Puzzle::smallest; whole && smaller < size; ++smaller) {
            const std::optional<FoundFace>& part = photo.face(smaller);
            if (part && holds_middle_of(*whole, *part) &&
                part->quality < whole->quality + lead_of_a_part) {
                set_face(photo, smaller, std::nullopt);
            }
        }
    }
}

Photo photo_showing(const std::optional<FoundFace>& face) {
    Photo photo{.brightness = 255};
    if (face) {
        set_face(photo, face->size, face);
    }
    return photo;
}

} // namespace cubist::vision::big
