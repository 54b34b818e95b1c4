#include "cubist/vision/net/photographed.hpp"

#include "cubist/vision/bounds.hpp"
#include "cubist/vision/net/straighten.hpp"

#include <algorithm>

namespace cubist::vision {
namespace {

/// In pixels along the shorter side: a smaller picture cannot hold nine rows of tiles.
constexpr int smallest_picture = 48;
/// More like tiles than a face of a 3x3x3 has, with those of its neighbour that may show.
constexpr std::size_t more_tiles_than_a_face = 16;

/// Moves the stickers from the straightened page into the picture. False if one is outside it.
bool place_in_picture(NetScan& net, const finder::Homography& to_picture, const Image& picture) {
    for (std::size_t i = 0; i < net.stickers.size(); ++i) {
        Quad& outline = net.outlines[i];
        std::transform(outline.begin(), outline.end(), outline.begin(), to_picture);
        const Point centre = to_picture(net.stickers[i].centre());
        const double width = finder::norm(outline[1] - outline[0]);
        const double height = finder::norm(outline[3] - outline[0]);
        net.stickers[i] = {centre.x - width / 2, centre.y - height / 2, width, height};
        if (!is_within(picture, centre)) {
            return false;
        }
    }
    return true;
}

NetReading read_page(const finder::Pyramid& pyramid, const Page& page) {
    const std::optional<Straightened> view = straightened(pyramid, page);
    if (!view) {
        return {};
    }
    NetReading reading = read_upright_net(view->image, Medium::Photo);
    if (!place_in_picture(reading.net, view->to_picture, pyramid.original())) {
        return {.seems_a_net = true};
    }
    reading.seems_a_net = reading.seems_a_net || page.tiles.size() >= more_tiles_than_a_face;
    return reading;
}

bool overlap(const NetReading& a, const NetReading& b) {
    return std::any_of(b.net.stickers.begin(), b.net.stickers.end(),
                       [&](const Rect& sticker) { return a.covers(sticker.centre()); });
}

/// Keeps one reading for each net, since two pages may show the same one in different grips.
void add_reading(std::vector<NetReading>& readings, NetReading reading) {
    const auto same =
        std::find_if(readings.begin(), readings.end(),
                     [&](const NetReading& earlier) { return overlap(earlier, reading); });
    if (same == readings.end()) {
        readings.push_back(std::move(reading));
    } else {
        *same = better_reading(std::move(*same), std::move(reading));
    }
}

void read_pages(const finder::Pyramid& pyramid, const std::vector<Page>& pages,
                std::vector<NetReading>& readings) {
    for (const Page& page : pages) {
        const auto settles_page = [&](const NetReading& reading) {
            return reading.is_final() && reading.covers(page.tiles[0].shape.centre);
        };
        if (std::none_of(readings.begin(), readings.end(), settles_page)) {
            add_reading(readings, read_page(pyramid, page));
        }
    }
}

} // namespace

NetReading read_photographed_net(const Image& image) {
    if (std::min(image.width(), image.height()) < smallest_picture) {
        return {};
    }
    const finder::Pyramid pyramid(image);
    std::vector<NetReading> readings;
    const auto is_final = [](const NetReading& reading) { return reading.is_final(); };
    for (const auto find_tiles : {tiles_between_edges, tiles_of_one_colour}) {
        for (int level = pyramid.levels() - 1;
             level >= 0 && std::none_of(readings.begin(), readings.end(), is_final); --level) {
            read_pages(pyramid, find_pages(find_tiles(pyramid, level)), readings);
        }
    }
    return choose_reading(readings);
}

} // namespace cubist::vision
