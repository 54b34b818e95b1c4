#include "cubist/vision/net/folding.hpp"

namespace cubist::vision {
namespace {

/// The panel some steps to the right or below, as the cube rolls over the page.
Panel rolled(Panel panel, int right, int down) {
    panel.column += right;
    panel.row += down;
    panel.to_cube =
        panel.to_cube * rotation(Face::D, (right + 4) % 4) * rotation(Face::L, (down + 4) % 4);
    return panel;
}

NetPlan plan(bool is_vertical, int first_flap, int second_flap) {
    const auto go = [&](const Panel& from, int along, int across) {
        return is_vertical ? rolled(from, across, along) : rolled(from, along, across);
    };
    NetPlan panels;
    for (int i = 0; i < 4; ++i) {
        panels[i] = go({}, i - first_flap, 0);
    }
    panels[4] = go(panels[first_flap], 0, -1);
    panels[5] = go(panels[second_flap], 0, 1);
    return panels;
}

} // namespace

int Panel::facelet(int size, int row_within, int column_within) const {
    const Vector piece{coordinate_of(size, column_within), -coordinate_of(size, row_within),
                       outer_coordinate(size)};
    return index_of(size, {to_cube * piece, to_cube * Face::F});
}

const std::vector<NetPlan>& net_plans() {
    static const std::vector<NetPlan> plans = [] {
        std::vector<NetPlan> all;
        for (const int first_flap : {1, 2, 0, 3}) {
            for (int shift = 0; shift < 4; ++shift) {
                all.push_back(plan(false, first_flap, (first_flap + shift) % 4));
                all.push_back(plan(true, first_flap, (first_flap + shift) % 4));
            }
        }
        return all;
    }();
    return plans;
}

} // namespace cubist::vision
