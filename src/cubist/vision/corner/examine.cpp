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
    // A small cube's corner that seems to lie on a big cube is only a part of it.
    if (const auto& face = photo.face(); face && face->size > 3) {
        return photo;
    }
    locator.try_neighbours();
    if (const auto& sighting = locator.best()) {
        photo.corner = corner::read_faces(pyramid, *sighting);
    }
    return photo;
}

} // namespace cubist::vision
