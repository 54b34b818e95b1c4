#include "pictures.hpp"

#include "cubist/cube/input.hpp"
#include "cubist/render/net.hpp"
#include "cubist/render/sheet.hpp"
#include "cubist/render/svg.hpp"
#include "cubist/vision/net.hpp"
#include "cubist/vision/photos.hpp"
#include "waiting.hpp"

namespace cubist::python {
namespace {

vision::Image image_of(const py::buffer& picture) {
    const py::buffer_info array = picture.request();
    const std::vector<py::ssize_t>& shape = array.shape;
    vision::check_image_size(shape.at(1), shape.at(0));
    vision::Image image(static_cast<int>(shape[1]), static_cast<int>(shape[0]));
    const bool has_alpha = shape.at(2) == 4;
    const py::ssize_t channel = array.strides[2];
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const std::uint8_t* red = static_cast<const std::uint8_t*>(array.ptr) +
                                      y * array.strides[0] + x * array.strides[1];
            image(x, y) = {*red, red[channel], red[2 * channel],
                           has_alpha ? red[3 * channel] : std::uint8_t{255}};
        }
    }
    return image;
}

} // namespace

vision::Scan scan_buffers(const std::vector<py::buffer>& pictures, std::optional<int> size,
                          vision::PhotoOrder order) {
    std::vector<vision::Photo> photos;
    for (const py::buffer& picture : pictures) {
        const vision::Image image = image_of(picture);
        if (pictures.size() == 1) {
            return without_gil([&] { return vision::scan_net(image).scan; });
        }
        photos.push_back(without_gil([&] { return vision::examine_photo(image); }));
    }
    return without_gil([&] { return vision::scan_photos(photos, size, order).scan; });
}

std::string svg_of(std::string_view stickers, std::string_view moves) {
    const Facelets cube = render::with_colour_letters(parse_facelets(stickers));
    const Algorithm turns = parse_algorithm(moves);
    if (turns.empty()) {
        return render::net_svg(cube);
    }
    const render::Look look;
    // About five nets to a row.
    const int rows = static_cast<int>(turns.size()) / 5 + 1;
    const render::Viewport page{1000, 150 + 200 * rows};
    render::Sheet sheet =
        render::lay_out_sheet(cube, turns, page, render::natural_size(NetShape::Horizontal),
                              render::ink_on(look.background));
    for (const render::Sheet::Panel& panel : sheet.panels) {
        render::draw_net(sheet.text, {.cube = panel.cube, .move = panel.move}, panel.place, look);
    }
    return render::to_svg(sheet.text, page, look.background);
}

} // namespace cubist::python
