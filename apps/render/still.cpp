#include "cubist/media/image_file.hpp"
#include "cubist/os/whole_file.hpp"
#include "cubist/render/net.hpp"
#include "cubist/render/plan.hpp"
#include "cubist/render/raster.hpp"
#include "cubist/render/sheet.hpp"
#include "job.hpp"
#include "studio.hpp"

#include <algorithm>

namespace cubist::cli {
namespace {

using render::Sheet;

std::optional<Move> highlighted_move(const Job& job) {
    if (!job.request.highlight) {
        return std::nullopt;
    }
    const Algorithm moves = job.request.subject.moves_in(
        *job.request.highlight, "--highlight: ", job.console, job.cube.size());
    if (moves.size() != 1) {
        throw Error(ErrorCode::InvalidArgument,
                    "--highlight takes one move; for more, use --moves");
    }
    return moves.front();
}

Sheet lay_out(const Job& job) {
    const Request& request = job.request;
    if (!request.has_moves()) {
        const render::Rectangle whole{0, 0, static_cast<float>(request.size.width),
                                      static_cast<float>(request.size.height)};
        return {{}, {{whole, job.cube, highlighted_move(job), job.marks}}};
    }
    return render::lay_out_sheet(job.cube, job.moves, request.size, picture_shape(request),
                                 render::ink_on(request.subject.look.background), job.marks);
}

render::Drawing with_flat_pictures(const Sheet& sheet, const Request& request) {
    render::Drawing drawing = sheet.text;
    for (const Sheet::Panel& panel : sheet.panels) {
        if (request.view == View::Plan) {
            render::draw_plan(drawing, panel.cube, panel.place, request.subject.look);
        } else {
            render::draw_net(drawing, {panel.cube, request.shape, panel.move, panel.marks},
                             panel.place, request.subject.look);
        }
    }
    return drawing;
}

/// A layer that has just begun to turn shows which one goes, and which way.
void paste_cubes(render::Picture& page, const Sheet& sheet, const Subject& subject) {
    const render::Rectangle& first = sheet.panels.front().place;
    const auto pixels = [](float length) { return std::max(1, static_cast<int>(length)); };
    Studio studio({pixels(first.width), pixels(first.height)}, subject.look);
    for (const Sheet::Panel& panel : sheet.panels) {
        Job::check_interrupt();
        const float fraction = panel.move && panel.move->turns() == 2 ? 0.125F : 0.25F;
        render::paste(page,
                      studio.shoot({panel.cube, panel.move, fraction, panel.marks}, subject.camera),
                      static_cast<int>(panel.place.x), static_cast<int>(panel.place.y));
    }
}

std::string to_png(const Sheet& sheet, const Job& job) {
    const Request& request = job.request;
    render::Picture page(request.size.width, request.size.height, request.subject.look.background);
    if (request.in_3d()) {
        paste_cubes(page, sheet, request.subject);
    }
    const bool has_text = request.has_moves() || (request.subject.look.letters && !request.in_3d());
    render::paint(page, request.in_3d() ? sheet.text : with_flat_pictures(sheet, request),
                  has_text ? job.font() : render::Font());
    vision::Image image(page.width, page.height);
    std::transform(page.pixels.begin(), page.pixels.end(), image.pixels().begin(),
                   [](render::Colour c) {
                       return vision::Pixel{c.r, c.g, c.b, c.a};
                   });
    return media::encode_png(image);
}

} // namespace

void write_still(Job& job) {
    const Request& request = job.request;
    os::Replacement file(request.output);
    job.find_moves();
    const Sheet sheet = lay_out(job);
    file.append(request.format == FileFormat::Png
                    ? to_png(sheet, job)
                    : render::to_svg(with_flat_pictures(sheet, request), request.size,
                                     request.subject.look.background));
    Job::check_interrupt();
    file.commit();
}

} // namespace cubist::cli
