#include "cubist/vision/net/page.hpp"

#include "cubist/vision/net/blobs.hpp"

#include <bit>
#include <complex>
#include <limits>

namespace cubist::vision {
namespace {

using finder::Homography;
using finder::Tile;
using Tiles = std::vector<ColouredTile>;

/// A solved net may show only its vivid faces. Many more tiles than a 7x7x7 has are a pattern,
/// and slow to fit.
constexpr std::size_t fewest_page_tiles = 4;
constexpr std::size_t most_page_tiles = 320;
constexpr std::size_t most_pages = 3;

/// Whether two tiles have one size, as far as perspective lets neighbours.
bool match_in_size(const Tile& a, const Tile& b) {
    return std::max(a.side(), b.side()) < 1.22 * std::min(a.side(), b.side());
}

/// Takes out the last tile, and all that a chain of like neighbours links to it.
Tiles take_group(Tiles& tiles) {
    // In sides. It spans a white sticker, or wide borders and a gap between faces.
    constexpr double link = 4.2;
    Tiles group{tiles.back()};
    tiles.pop_back();
    for (std::size_t next = 0; next < group.size(); ++next) {
        const Tile from = group[next].shape;
        const auto linked =
            std::stable_partition(tiles.begin(), tiles.end(), [&](const ColouredTile& tile) {
                return !match_in_size(from, tile.shape) ||
                       finder::norm(from.locate(tile.shape.centre)) > link;
            });
        group.insert(group.end(), linked, tiles.end());
        tiles.erase(linked, tiles.end());
    }
    return group;
}

bool could_be_a_net(const Tiles& group) {
    unsigned hues = 0;
    for (const ColouredTile& tile : group) {
        hues |= 1U << hue_of(to_pixel(tile.colour));
    }
    return group.size() >= fewest_page_tiles && group.size() <= most_page_tiles &&
           std::popcount(hues) >= 3;
}

/// The tiles' mean place and second moments. Its sides do not yet lie along theirs.
Tile mean_tile(const Tiles& group) {
    const double share = 1.0 / static_cast<double>(group.size());
    Point centre;
    Moments moments;
    for (const ColouredTile& tile : group) {
        centre = centre + share * tile.shape.centre;
        moments.add(tile.shape.across, share);
        moments.add(tile.shape.down, share);
    }
    return moments.tile_at(centre);
}

/// From each tile to its nearest neighbour, in the units of `unit`, the shortest first.
std::vector<Point> nearest_steps(const Tiles& group, const Tile& unit) {
    std::vector<Point> steps;
    for (const ColouredTile& from : group) {
        Point nearest{std::numeric_limits<float>::max(), 0};
        for (const ColouredTile& to : group) {
            const Point step = unit.locate(to.shape.centre) - unit.locate(from.shape.centre);
            nearest = &to != &from && finder::norm(step) < finder::norm(nearest) ? step : nearest;
        }
        steps.push_back(nearest);
    }
    std::sort(steps.begin(), steps.end(),
              [](Point a, Point b) { return finder::norm(a) < finder::norm(b); });
    return steps;
}

/// A cell of the lattice in the middle of the group, as nearly upright as it can be taken.
Tile middle_cell(const Tiles& group) {
    const Tile unit = mean_tile(group);
    // The fourth power of a direction is the same for all four sides of a square.
    std::complex<double> votes;
    const auto vote = [&](Point along) {
        votes += std::polar(1.0, 4 * std::atan2(along.y, along.x));
    };
    for (const ColouredTile& tile : group) {
        if (tile.has_corners) {
            vote(unit.locate(unit.centre + tile.shape.across));
        }
    }
    // Discs have only their neighbours to go by. The longer steps may be diagonal.
    const std::vector<Point> steps = nearest_steps(group, unit);
    const double pitch = std::max(1.0, finder::norm(steps[steps.size() / 3]));
    for (const Point step : steps) {
        if (finder::norm(step) < 1.2 * pitch) {
            vote(step);
        }
    }
    const std::complex<double> turn = std::polar(pitch, std::arg(votes) / 4);
    Tile cell{unit.centre, turn.real() * unit.across + turn.imag() * unit.down,
              turn.real() * unit.down - turn.imag() * unit.across};
    const auto uprightness = [](const Tile& tile) {
        return tile.across.x / finder::norm(tile.across) + tile.down.y / finder::norm(tile.down);
    };
    for (const Tile other : {Tile{cell.centre, cell.down, -1 * cell.across},
                             Tile{cell.centre, -1 * cell.down, cell.across}}) {
        cell = uprightness(other) > uprightness(cell) ? other : cell;
    }
    return cell;
}

/// Under perspective, rows fan out from one point, so a row's slope is linear in its height. This
/// fits that line to pieces of rows, by least squares.
class RowFan {
public:
    void add(Point from, Point to, double weight) {
        const Point step = to - from;
        const double height = (from.y + to.y) / 2;
        const double run = weight * step.x * step.x;
        const double rise = weight * step.x * step.y;
        runs_ = {runs_[0] + run, runs_[1] + run * height, runs_[2] + run * height * height};
        rises_ = {rises_[0] + rise, rises_[1] + rise * height};
    }

    /// At the height 0.
    double slope() const { return (runs_[2] * rises_[0] - runs_[1] * rises_[1]) / determinant(); }
    /// The change in slope for a unit of height.
    double spread() const { return (runs_[0] * rises_[1] - runs_[1] * rises_[0]) / determinant(); }

private:
    double determinant() const { return runs_[0] * runs_[2] - runs_[1] * runs_[1]; }

    /// They start above zero, so that rows are taken for level where there is no evidence.
    std::array<double, 3> runs_{0.2, 0, 0.5};
    std::array<double, 2> rises_{};
};

/// Of the rows, or of the columns if `transposed`, from the pairs of tiles within `reach` cells.
RowFan fit_fan(const Page& page, double reach, bool transposed) {
    // In cells: how far out of level two tiles of one row may be.
    constexpr double most_rise = 0.3;
    // A tile's own sides are less exact than the line between two centres.
    constexpr double side_weight = 0.3;
    const auto place = [&](Point point) {
        const Point straight = page.straighten(point);
        return transposed ? Point{straight.y, straight.x} : straight;
    };
    RowFan fan;
    const auto add_if_level = [&](Point from, Point to, double weight) {
        const double misfit = std::abs(to.y - from.y) / most_rise;
        if (misfit < 1 && std::abs(to.x - from.x) < reach) {
            fan.add(from, to, weight * std::pow(1 - misfit * misfit, 2));
        }
    };
    std::vector<Point> centres;
    for (const auto& [shape, has_corners, colour] : page.tiles) {
        const Point centre = place(shape.centre);
        for (const Point earlier : centres) {
            add_if_level(earlier, centre, 1);
        }
        centres.push_back(centre);
        for (const Point side : {shape.across, shape.down}) {
            add_if_level(place(shape.centre - 0.5 * side), place(shape.centre + 0.5 * side),
                         has_corners ? side_weight : 0);
        }
    }
    return fan;
}

/// Near neighbours set the rows roughly straight, and then ever farther ones exactly.
Page page_of(Tiles group) {
    const Homography first_guess = Homography(middle_cell(group)).inverse();
    Page page{std::move(group), first_guess};
    for (const double reach : {1.5, 1.5, 2.5, 4.5, 8.0, 16.0, 16.0}) {
        const RowFan rows = fit_fan(page, reach, false);
        const RowFan columns = fit_fan(page, reach, true);
        const std::array<double, 9> correction{
            1, -columns.slope(), 0, -rows.slope(), 1, 0, rows.spread(), columns.spread(), 1};
        page.straighten = Homography(correction) * page.straighten;
    }
    return page;
}

} // namespace

std::vector<Page> find_pages(std::vector<ColouredTile> tiles) {
    std::vector<Tiles> groups;
    while (!tiles.empty()) {
        if (Tiles group = take_group(tiles); could_be_a_net(group)) {
            groups.push_back(std::move(group));
        }
    }
    std::stable_sort(groups.begin(), groups.end(),
                     [](const Tiles& a, const Tiles& b) { return a.size() > b.size(); });
    std::vector<Page> pages;
    for (std::size_t i = 0; i < std::min(groups.size(), most_pages); ++i) {
        pages.push_back(page_of(std::move(groups[i])));
    }
    return pages;
}

} // namespace cubist::vision
