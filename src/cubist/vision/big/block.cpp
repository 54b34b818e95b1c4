#include "cubist/vision/big/block.hpp"

#include <numeric>

namespace cubist::vision::big {
namespace {

using finder::Place;

// In inner rows.
/// A rim is found within a fifth of a cell of where it is sought, so rows are sought at each of
/// these widths. The last is only for a row beside the seed, which may itself be in an outer row.
constexpr std::array sought_widths{1.0, 1.35, 0.72};
/// A row that is narrower by more is the next face, seen from aside. A wider one is two rows.
constexpr double leeway_of_width = 0.15;
constexpr double widest_row = 1.7;
/// The likeness at which no other width is tried. A cell with three rims has 0.7.
constexpr float clear_row = 0.85F;

void set_width(finder::Lattice& lattice, Place place, int side, double width) {
    lattice.widen(place, side, width - width_of(lattice, place, side));
}

/// Examines a block's outermost row at about this width, and then gives it the width that it has.
float examine_row(finder::Lattice& lattice, Block block, int side, double sought, double inner) {
    const std::vector<Place> row = block.edge(side);
    set_width(lattice, row[0], side, sought * inner);
    for (const Place place : row) {
        lattice.examine(place);
    }
    std::vector<double> excesses;
    add_excesses(lattice, block, side, excesses);
    const double width = sought + median_of(excesses) / inner;
    set_width(lattice, row[0], side,
              std::clamp(width, std::min(sought, 1.0) - leeway_of_width, widest_row) * inner);
    return likeness_of_row(lattice, row);
}

/// Rows that were measured before the view was well known are measured again.
void refit_block(finder::Lattice& lattice, Block block) {
    lattice.fit();
    for (int side = 0; side < 4; ++side) {
        const Place end = side % 2 == 0 ? block.last : block.first;
        Block part = block;
        Place& moving = side % 2 == 0 ? part.last : part.first;
        (side < 2 ? moving.column : moving.row) = 0;
        while (moving != end) {
            part = part.extended(side);
            std::vector<double> excesses;
            add_excesses(lattice, part, side, excesses);
            lattice.widen(moving, side,
                          std::clamp(median_of(excesses), -leeway_of_width, leeway_of_width));
        }
    }
}

/// The first and last rows may be outer ones, so they count only while there are no others.
double inner_width_of(const finder::Lattice& lattice, Block block, int side) {
    std::vector<double> widths;
    for (const Place place : block.edge(side ^ 2)) {
        widths.push_back(width_of(lattice, place, side));
    }
    return widths.size() > 2 ? median_of({widths.begin() + 1, widths.end() - 1})
                             : *std::min_element(widths.begin(), widths.end());
}

} // namespace

std::vector<Place> Block::edge(int side) const {
    const Place end = side % 2 == 0 ? last : first;
    std::vector<Place> row(side < 2 ? rows() : columns());
    for (int i = 0; i < std::ssize(row); ++i) {
        row[i] = side < 2 ? Place{end.column, first.row + i} : Place{first.column + i, end.row};
    }
    return row;
}

Block Block::extended(int side) const {
    const Point out = finder::outwards[side];
    return side % 2 == 0 ? Block{first, last.next(out)} : Block{first.next(out), last};
}

float likeness_of_row(const finder::Lattice& lattice, std::span<const Place> row) {
    // A cell at the picture's edge gets little benefit of the doubt, or rows would grow along it.
    constexpr float benefit_of_doubt = 0.3F;
    std::vector<float> all(row.size());
    std::transform(row.begin(), row.end(), all.begin(),
                   [&](Place place) { return lattice.likeness(place, benefit_of_doubt); });
    std::sort(all.rbegin(), all.rend());
    const auto counted = std::ssize(all) - (std::ssize(all) - 1) / 2;
    return std::accumulate(all.begin(), all.begin() + counted, 0.0F) / static_cast<float>(counted);
}

double width_of(const finder::Lattice& lattice, Place place, int side) {
    return lattice.border(place, side) + lattice.border(place, side ^ 1);
}

void add_excesses(const finder::Lattice& lattice, Block block, int side,
                  std::vector<double>& found) {
    for (const Place place : block.edge(side)) {
        if (const std::optional<double> excess = lattice.rim_excess(place, side)) {
            found.push_back(*excess);
        }
    }
}

double median_of(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

float examine_next_row(finder::Lattice& lattice, Block block, int side, double inner_width) {
    const bool is_beside_seed = (side < 2 ? block.columns() : block.rows()) == 1;
    finder::Lattice best = lattice;
    float most = -1;
    for (const double width : std::span(sought_widths).first(is_beside_seed ? 3 : 2)) {
        if (most < clear_row) {
            finder::Lattice tried = lattice;
            const float likeness =
                examine_row(tried, block.extended(side), side, width, inner_width);
            if (likeness > most) {
                most = likeness;
                best = std::move(tried);
            }
        }
    }
    lattice = std::move(best);
    return most;
}

Block grown_block(finder::Lattice& lattice) {
    Block block;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int side = 0; side < 4; ++side) {
            const int length = side < 2 ? block.columns() : block.rows();
            // A row that fails must leave no cells behind to mislead the fit.
            finder::Lattice tried = lattice;
            if (length <= longest_block &&
                examine_next_row(tried, block, side, inner_width_of(lattice, block, side)) >
                    sticker_row) {
                lattice = std::move(tried);
                block = block.extended(side);
                has_grown = true;
            }
        }
        // So that the view follows the perspective.
        refit_block(lattice, block);
    }
    return block;
}

} // namespace cubist::vision::big
