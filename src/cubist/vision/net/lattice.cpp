#include "cubist/vision/net/lattice.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cubist::vision {
namespace {

// In pitches.
constexpr double edge_tolerance = 0.2;
constexpr double gap_step = 1.0 / 16;
constexpr int most_gap_steps = 26;

struct Nearest {
    int cell;
    double offset; ///< From where its sticker starts.
};

Nearest nearest_start(const Lattice& lattice, double position) {
    // Faces are parted half-way between the last start of one and the first of the next.
    const double margin = (lattice.period - (lattice.size - 1) * lattice.pitch) / 2;
    const double face = std::floor((position - lattice.origin + margin) / lattice.period);
    const double within = position - lattice.origin - face * lattice.period;
    const double step =
        std::clamp(std::floor(within / lattice.pitch + 0.5), 0.0, lattice.size - 1.0);
    return {static_cast<int>(face * lattice.size + step), within - step * lattice.pitch};
}

std::pair<Nearest, Nearest> nearest_cells(const Lattice& lattice, Interval interval) {
    return {nearest_start(lattice, interval.start),
            nearest_start(lattice, interval.start + interval.length - lattice.width)};
}

double tolerance(const Lattice& lattice) { return edge_tolerance * lattice.pitch + 0.5; }

/// Intervals that are all but equal, as those of one column are.
struct Bundle {
    Interval interval;
    double count = 0;
};

std::vector<Bundle> bundled(std::span<const Interval> intervals, double within) {
    std::vector<Bundle> bundles;
    for (const Interval& interval : intervals) {
        const auto same = std::find_if(bundles.begin(), bundles.end(), [&](const Bundle& bundle) {
            return std::abs(bundle.interval.start - interval.start) < within &&
                   std::abs(bundle.interval.length - interval.length) < within;
        });
        ++(same != bundles.end() ? *same : bundles.emplace_back(Bundle{interval})).count;
    }
    return bundles;
}

/// Clutter makes hundreds of light bundles, and a big face has many lattices to score on each.
void keep_heaviest(std::vector<Bundle>& bundles) {
    // A net has 28 columns at most, and some blobs span several.
    constexpr std::size_t most_bundles = 48;
    std::stable_sort(bundles.begin(), bundles.end(), [](const Bundle& a, const Bundle& b) {
        return a.count * a.interval.length > b.count * b.interval.length;
    });
    bundles.resize(std::min(bundles.size(), most_bundles));
}

/// Scores the lattice, and moves it to the middle of the edges that it explains.
Lattice fitted(Lattice lattice, const std::vector<Bundle>& bundles) {
    double shift = 0;
    for (const auto& [interval, count] : bundles) {
        const auto [first, last] = nearest_cells(lattice, interval);
        const double error =
            (std::abs(first.offset) + std::abs(last.offset)) / (2 * tolerance(lattice));
        const double fit = count * std::max(0.0, 1 - error * error);
        lattice.fit += fit;
        shift += fit * (first.offset + last.offset) / 2;
    }
    lattice.origin += shift / std::max(lattice.fit, 1.0);
    return lattice;
}

/// The slope of a line through weighted points, by least squares, drawn a little towards 0.
class Slope {
public:
    void add(double x, double y, double weight) {
        sums_ = {sums_[0] + weight, sums_[1] + weight * x, sums_[2] + weight * x * x,
                 sums_[3] + weight * y, sums_[4] + weight * x * y};
    }

    double value() const {
        const auto [count, x, xx, y, xy] = sums_;
        return count == 0 ? 0 : (xy - x * y / count) / (xx - x * x / count + 1);
    }

private:
    std::array<double, 5> sums_{};
};

/// A pitch that is a little off misses the far edges of a big face. This fits it, and the period,
/// to the edges that are explained.
Lattice stretched_to_fit(Lattice lattice, const std::vector<Bundle>& bundles) {
    for (int round = 0; round < 2; ++round) {
        Slope by_cell;
        Slope by_face;
        for (const auto& [interval, count] : bundles) {
            const auto [first, last] = nearest_cells(lattice, interval);
            for (const auto [cell, offset] : {first, last}) {
                if (const int face = lattice.face_of(cell); std::abs(offset) < tolerance(lattice)) {
                    by_cell.add(cell - face * lattice.size, offset, count);
                    by_face.add(face, offset, count);
                }
            }
        }
        Lattice tried = lattice;
        tried.pitch += by_cell.value();
        // Stickers with no borders keep none.
        tried.width =
            lattice.width < lattice.pitch ? std::min(tried.width, tried.pitch) : tried.pitch;
        tried.origin -= by_cell.value() * (lattice.size - 1) / 2;
        tried.period += by_face.value();
        tried.fit = 0;
        tried = fitted(tried, bundles);
        lattice = tried.fit > lattice.fit ? tried : lattice;
    }
    return lattice;
}

/// Adds the best lattice with little or no gap between faces, and the best with a wide one. A gap
/// of a whole cell leaves every edge where no gap would, so the edges cannot choose between them.
void add_best_gaps(Lattice lattice, const std::vector<Bundle>& bundles, std::vector<Lattice>& all) {
    std::array best{lattice, lattice};
    // A gap below zero makes up for a pitch that was measured too long.
    for (int step = -3; step <= most_gap_steps; ++step) {
        lattice.period = (lattice.size + step * gap_step) * lattice.pitch;
        const Lattice tried = fitted(lattice, bundles);
        Lattice& rival = best[step * gap_step < 0.65 ? 0 : 1];
        rival = tried.fit > rival.fit ? tried : rival;
    }
    for (const Lattice& found : best) {
        if (found.fit > 0.85 * std::max(best[0].fit, best[1].fit)) {
            all.push_back(found.size > 3 ? stretched_to_fit(found, bundles) : found);
        }
    }
}

} // namespace

std::optional<std::pair<int, int>> Lattice::cells_of(Interval interval) const {
    const auto [first, last] = nearest_cells(*this, interval);
    if (std::max(std::abs(first.offset), std::abs(last.offset)) > 1.2 * tolerance(*this) ||
        last.cell < first.cell) {
        return std::nullopt;
    }
    return std::pair{first.cell, last.cell};
}

std::vector<Cut> cuts_of(Interval seed, std::optional<double> spacing, int most_stickers) {
    std::vector<Cut> cuts;
    if (spacing) {
        cuts.push_back({seed.length, *spacing, 1});
    }
    for (int count = spacing && *spacing < 1.1 * seed.length ? 2 : 1; count <= most_stickers;
         ++count) {
        cuts.push_back({seed.length / count, seed.length / count, count});
    }
    return cuts;
}

std::vector<Lattice> fit_lattices(int size, Interval seed, std::span<const Cut> cuts,
                                  std::span<const Interval> intervals) {
    std::vector<Bundle> bundles = bundled(intervals, seed.length / 16);
    if (size > 3) {
        keep_heaviest(bundles);
    }
    std::vector<Lattice> lattices;
    for (const auto [width, pitch, stickers] : cuts) {
        for (int before = 0; before + stickers <= size && pitch >= 3; ++before) {
            add_best_gaps({size, seed.start - before * pitch, width, pitch, size * pitch}, bundles,
                          lattices);
        }
    }
    // Each pair of a column's and a row's lattice is tried, and a big face has many of both.
    const double least_share = size > 3 ? 0.8 : 0.6;
    double best = 0;
    for (const Lattice& lattice : lattices) {
        best = std::max(best, lattice.fit);
    }
    std::erase_if(lattices,
                  [&](const Lattice& lattice) { return lattice.fit < least_share * best; });
    return lattices;
}

} // namespace cubist::vision
