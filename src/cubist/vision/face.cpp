#include "cubist/vision/face.hpp"

#include "cubist/vision/big/photo_sizes.hpp"
#include "cubist/vision/face/homography.hpp"
#include "cubist/vision/face/search.hpp"

#include <algorithm>

namespace cubist::vision {

Point FoundFace::at(double across, double down) const {
    return finder::Homography(corners)({across, down});
}

Quad FoundFace::cell(int sticker, double part) const {
    const auto line = [&](int number) {
        return (number + (outer_width - 1) * ((number > 0 ? 1 : 0) + (number == size ? 1 : 0))) /
               (size + 2 * (outer_width - 1));
    };
    const int row = sticker / size;
    const int column = sticker % size;
    const double width = line(column + 1) - line(column);
    const double height = line(row + 1) - line(row);
    const double inset = (1 - part) / 2;
    Quad quad =
        Rect{line(column) + inset * width, line(row) + inset * height, part * width, part * height}
            .corners();
    std::transform(quad.begin(), quad.end(), quad.begin(), finder::Homography(corners));
    return quad;
}

const std::optional<FoundFace>& Photo::face(std::optional<int> size) const {
    if (const std::optional<int> layers = size ? size : big::likeliest_size(*this); layers > 3) {
        check_scan_size(*layers);
        return other_faces_of(*this).big[*layers - smallest_big_size];
    }
    if (size || !as_3x3 || !as_2x2) {
        return size.value_or(as_3x3 ? 3 : 2) == 3 ? as_3x3 : as_2x2;
    }
    // Nine stickers are more evidence than four that look as good, above all than four of them.
    const Point place = finder::Homography(as_3x3->corners).inverse()(as_2x2->at(0.5, 0.5));
    const bool is_corner = std::min(place.x, place.y) > 0.2 && std::max(place.x, place.y) < 0.8;
    return as_2x2->quality > as_3x3->quality + (is_corner ? 0.4F : 0.1F) ? as_2x2 : as_3x3;
}

std::optional<FoundFace> find_face(const Image& image, std::optional<int> size) {
    check_scan_size(size.value_or(3));
    return finder::examine_face(image).face(size);
}

} // namespace cubist::vision
