#include "scanning.hpp"

#include "cubist/vision/hand.hpp"
#include "cubist/vision/net.hpp"
#include "errors.hpp"
#include "waiting.hpp"

#include <pybind11/stl.h>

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

py::tuple fields_of(const vision::Scan& scan) {
    py::list candidates;
    for (const vision::Candidate& candidate : scan.candidates) {
        candidates.append(py::make_tuple(candidate.colours.str(), candidate.clue));
    }
    return py::make_tuple(scan.colours.str(), scan.warning(), candidates, scan.look_at,
                          scan.is_sure() ? py::none() : to_python(scan.error.value()));
}

py::tuple scan_pictures(const std::vector<py::buffer>& pictures, std::optional<int> size,
                        bool in_order) {
    std::vector<vision::Photo> photos;
    for (const py::buffer& picture : pictures) {
        const vision::Image image = image_of(picture);
        if (pictures.size() == 1) {
            return fields_of(without_gil([&] { return vision::scan_net(image).scan; }));
        }
        photos.push_back(without_gil([&] { return vision::examine_photo(image); }));
    }
    const auto order = in_order ? vision::PhotoOrder::Stated : vision::PhotoOrder::Any;
    return fields_of(without_gil([&] { return vision::scan_photos(photos, size, order).scan; }));
}

/// The caller holds a lock, since other threads run meanwhile.
py::tuple feed_frame(vision::HandScanner& scanner, const py::buffer& frame, double seconds) {
    const vision::Image image = image_of(frame);
    const vision::HandView view = without_gil([&] { return scanner.feed(image, seconds); });
    py::list outlines;
    for (const vision::FoundFace& face : view.faces) {
        py::list corners;
        for (const vision::Point corner : face.corners) {
            corners.append(py::make_tuple(corner.x, corner.y));
        }
        outlines.append(py::tuple(corners));
    }
    const vision::PhotoScan& seen = scanner.scan();
    return py::make_tuple(seen.scan.is_sure(), view.advice, view.has_restarted, seen.unseen_faces,
                          seen.unseen_centres, py::tuple(outlines));
}

} // namespace

void add_scanning(py::module_& module) {
    module.def("scan", scan_pictures);
    py::class_<vision::HandScanner>(module, "HandScanner")
        .def(py::init<std::optional<int>>())
        .def("feed", feed_frame)
        .def("scan",
             [](const vision::HandScanner& scanner) { return fields_of(scanner.scan().scan); });
}

} // namespace cubist::python
