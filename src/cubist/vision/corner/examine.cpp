#include "cubist/vision/big/photo_sizes.hpp"
#include "cubist/vision/corner/locator.hpp"
#include "cubist/vision/corner/reading.hpp"
#include "cubist/vision/face/search.hpp"

namespace cubist::vision {

Photo examine_photo(const Image& image) {
    if (image.empty()) {
        return {};
    }
    const finder::Pyramid pyramid(image);
    corner::Locator locator(pyramid);
    Photo photo = finder::search_faces(
        pyramid, [&](std::span<const finder::Grid> grids) { locator.try_grids(grids); });
    // A part of a big cube can pass for the corner of a small one.
    if (big::likeliest_size(photo)) {
        return photo;
    }
    locator.try_neighbours();
    if (const auto& sighting = locator.best()) {
        photo.corner = corner::read_faces(pyramid, *sighting);
    }
    return photo;
}

} // namespace cubist::vision
