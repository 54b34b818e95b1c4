#include "cubist/vision/face/lattice.hpp"

namespace cubist::vision::finder {
namespace {

/// A small change of view has eight unknowns, in the order of a homography's entries. The ninth is
/// the change of the stickers' reach.
using Unknowns = std::array<double, 9>;

class LeastSquares {
public:
    /// Each unknown is drawn towards 0 with its `stiffness`, and so stays there if nothing tells.
    explicit LeastSquares(const Unknowns& stiffness) {
        for (int i = 0; i < count; ++i) {
            rows_[i][i] = stiffness[i];
        }
    }

    void add(const Unknowns& factors, double value, double weight) {
        for (int i = 0; i < count; ++i) {
            for (int j = 0; j < count && factors[i] != 0; ++j) {
                rows_[i][j] += weight * factors[i] * factors[j];
            }
            rows_[i][count] += weight * factors[i] * value;
        }
    }

    /// The matrix is positive definite, so elimination needs no pivoting.
    Unknowns solve() {
        for (int pivot = 0; pivot < count; ++pivot) {
            for (int i = 0; i < count; ++i) {
                const double factor = i == pivot ? 0 : rows_[i][pivot] / rows_[pivot][pivot];
                for (int j = pivot; j <= count; ++j) {
                    rows_[i][j] -= factor * rows_[pivot][j];
                }
            }
        }
        Unknowns solution{};
        for (int i = 0; i < count; ++i) {
            solution[i] = rows_[i][count] / rows_[i][i];
        }
        return solution;
    }

private:
    static constexpr int count = std::tuple_size_v<Unknowns>;
    std::array<std::array<double, count + 1>, count> rows_{};
};

/// How a rim at `p` moves outwards with each unknown.
Unknowns motion_of(Point p, Point out) {
    const double depth = -(p.x * out.x + p.y * out.y);
    return {out.x * p.x, out.x * p.y, out.x, out.y * p.x, out.y * p.y, out.y,
            depth * p.x, depth * p.y, 1};
}

/// How far a point lies from a cell's centre in a direction.
double reach_of(Point point, Place place, Point out) {
    const Point offset = point - place.point();
    return offset.x * out.x + offset.y * out.y;
}

/// The column or row that starts at one of a cell's borders.
int line_after(Place place, int side) {
    return (side < 2 ? place.column : place.row) + (side % 2 == 0 ? 1 : 0);
}

} // namespace

const Cell* Lattice::find(Place place) const {
    const auto found = std::find_if(cells_.begin(), cells_.end(),
                                    [&](const auto& entry) { return entry.first == place; });
    return found == cells_.end() ? nullptr : &found->second;
}

Rgb Lattice::colour(Place place) const {
    const Cell* cell = find(place);
    return cell == nullptr ? Rgb{} : cell->colour;
}

void Lattice::examine(Place place) {
    std::erase_if(cells_, [&](const auto& entry) { return entry.first == place; });
    const Point after{shift(place, 0), shift(place, 2)};
    const Point before{shift(place, 1), shift(place, 3)};
    Tile tile = view_.tile_at(place.point() + 0.5 * (after - before));
    tile.across = (1 + after.x + before.x) * tile.across;
    tile.down = (1 + after.y + before.y) * tile.down;
    cells_.emplace_back(place, examine_cell(*pyramid_, tile));
}

void Lattice::crop(Square square) {
    std::erase_if(cells_, [&](const auto& entry) { return !square.holds(entry.first); });
}

void Lattice::excuse_seams(Square square) {
    for (auto& [place, cell] : cells_) {
        Cell excused = cell;
        bool has_outline = square.holds(place);
        for (int side = 0; side < 4; ++side) {
            Rim& rim = excused.rims[side];
            rim.is_excused = rim.is_excused || square.holds(place.next(outwards[side]));
            has_outline = has_outline && (rim.is_excused || rim.clarity > 0.3F);
        }
        cell = has_outline ? excused : cell;
    }
}

void Lattice::fit() {
    // Each round trusts the rims that it cannot explain less: they are logos, glare and clutter.
    for (const double tolerance : {0.12, 0.05}) {
        const Homography to_plane = view_.inverse();
        LeastSquares problem({0.3, 0.3, 0.02, 0.3, 0.3, 0.02, 3, 3, 0.5});
        for (const auto& [place, cell] : cells_) {
            float enclosure = 0;
            for (const Rim& rim : cell.rims) {
                enclosure += (rim.is_excused ? 1 : rim.clarity) / 4;
            }
            for (int side = 0; side < 4; ++side) {
                const Rim& rim = cell.rims[side];
                if (rim.clarity > 0) {
                    const Point point = to_plane(rim.place);
                    const double miss =
                        reach_of(point, place, outwards[side]) - reach_ - shift(place, side);
                    const double doubt = 1 + miss * miss / (tolerance * tolerance);
                    problem.add(motion_of(point, outwards[side]), miss,
                                rim.clarity * enclosure * enclosure * (0.1 + cell.purity) / doubt);
                }
            }
        }
        const Unknowns d = problem.solve();
        view_ =
            view_ * Homography(Unknowns{1 + d[0], d[1], d[2], d[3], 1 + d[4], d[5], d[6], d[7], 1});
        reach_ = std::clamp(reach_ + d[8], 0.3, 0.5);
    }
}

double Lattice::shift(Place place, int side) const {
    const int line = std::clamp(line_after(place, side), -farthest, farthest);
    return (side % 2 == 0 ? 1 : -1) * shifts_[side / 2][line + farthest];
}

void Lattice::widen(Place place, int side, double by) {
    const int step = side % 2 == 0 ? 1 : -1;
    for (int line = line_after(place, side); std::abs(line) <= farthest; line += step) {
        shifts_[side / 2][line + farthest] += static_cast<float>(step * by);
    }
}

std::optional<double> Lattice::rim_excess(Place place, int side) const {
    const Cell* cell = find(place);
    if (cell == nullptr || cell->rims[side].clarity <= 0) {
        return std::nullopt;
    }
    return reach_of(view_.inverse()(cell->rims[side].place), place, outwards[side]) - reach_ -
           shift(place, side);
}

float Lattice::likeness(Place place, float benefit_of_doubt) const {
    const Cell* found = find(place);
    if (found == nullptr || !found->is_seen) {
        return 0;
    }
    const Homography to_plane = view_.inverse();
    Cell cell = *found;
    for (int side = 0; side < 4; ++side) {
        cell.rims[side].reach =
            reach_of(to_plane(cell.rims[side].place), place, outwards[side]) - shift(place, side);
    }
    return cell.likeness(reach_, benefit_of_doubt);
}

} // namespace cubist::vision::finder
