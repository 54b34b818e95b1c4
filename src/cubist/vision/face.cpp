#include "cubist/vision/face.hpp"

#include "cubist/cube/geometry.hpp"
#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/face/search.hpp"

#include <algorithm>

namespace cubist::vision {

Point FoundFace::at(double across, double down) const {
    return finder::Homography(corners)({across, down});
}

Quad FoundFace::cell(int sticker, double part) const {
    const int row = sticker / size;
    const double inset = (1 - part) / 2;
    Quad quad =
        Rect{(sticker % size + inset) / size, (row + inset) / size, part / size, part / size}
            .corners();
    std::transform(quad.begin(), quad.end(), quad.begin(), finder::Homography(corners));
    return quad;
}

const std::optional<FoundFace>& Photo::face(std::optional<int> size) const {
    if (size || !as_3x3 || !as_2x2) {
        return size.value_or(as_3x3 ? 3 : 2) == 3 ? as_3x3 : as_2x2;
    }
    // Nine stickers are more evidence than four that look as good, above all than four of them.
    const Point place = finder::Homography(as_3x3->corners).inverse()(as_2x2->at(0.5, 0.5));
    const bool is_corner = std::min(place.x, place.y) > 0.2 && std::max(place.x, place.y) < 0.8;
    return as_2x2->quality > as_3x3->quality + (is_corner ? 0.4F : 0.1F) ? as_2x2 : as_3x3;
}

std::optional<FoundFace> find_face(const Image& image, std::optional<int> size) {
    check_size(size.value_or(3));
    return finder::examine_face(image).face(size);
}

} // namespace cubist::vision
