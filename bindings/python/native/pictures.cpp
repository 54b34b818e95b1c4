#include "pictures.hpp"

#include "cubist/cube/input.hpp"
#include "cubist/render/net.hpp"
#include "cubist/render/sheet.hpp"
#include "cubist/render/svg.hpp"

namespace cubist::python {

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
