#include "cubist/vision/net/outline.hpp"

#include "cubist/vision/net/folding.hpp"
#include "cubist/vision/net/lattice.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <tuple>

namespace cubist::vision {
namespace {

constexpr std::size_t most_blobs = 1500;
constexpr std::size_t most_outlines = 10;
/// A terminal's cells may be this much higher than wide, or wider than high.
constexpr double most_stretch = 2.7;

bool are_alike(double a, double b) { return std::abs(a - b) <= 0.15 * std::max(a, b) + 1; }

bool are_alike(const Blob& a, const Blob& b) {
    return are_alike(a.box.width, b.box.width) && are_alike(a.box.height, b.box.height);
}

bool are_alike(const Outline& a, const Outline& b) {
    const auto coincide = [](const Rect& one, const Rect& other) {
        const Point offset = one.centre() - other.centre();
        return std::abs(offset.x) < one.width / 4 && std::abs(offset.y) < one.height / 4;
    };
    return std::equal(a.stickers.begin(), a.stickers.end(), b.stickers.begin(), b.stickers.end(),
                      coincide);
}

bool is_within(const Blob& seed, const Blob& other, double sides) {
    const Point offset = other.box.centre() - seed.box.centre();
    return std::abs(offset.x) < sides * seed.box.width &&
           std::abs(offset.y) < sides * seed.box.height;
}

/// Whether both could be parts of one net, with faces of up to `size` rows.
bool may_belong(const Blob& seed, const Blob& other, int size = 3) {
    // The seed may be a whole face and the other one sticker, or the seed one sticker and the other
    // a stripe across three faces.
    const auto are_in_scale = [&](double own, double others) {
        return others > own / (1.2 * size) && others < (3 * size + 1) * own;
    };
    return are_in_scale(seed.box.width, other.box.width) &&
           are_in_scale(seed.box.height, other.box.height);
}

Interval extent(const Rect& box, bool down) {
    return down ? Interval{box.y, box.height} : Interval{box.x, box.width};
}

/// How far apart blobs like the seed lie when they are next to each other.
std::optional<double> usual_spacing(const Blob& seed, const std::vector<Blob>& nearby, bool down,
                                    NetSizes sizes) {
    std::vector<Point> centres;
    for (const Blob& blob : nearby) {
        if (const Point centre = blob.box.centre();
            are_alike(seed, blob) && is_within(seed, blob, 12)) {
            centres.push_back(down ? Point{centre.y, centre.x} : centre);
        }
    }
    const double length = extent(seed.box, down).length;
    std::vector<double> spacings;
    for (const Point from : centres) {
        double nearest = 3.2 * length;
        for (const Point to : centres) {
            if (to.x - from.x > 0.8 * length && std::abs(to.y - from.y) < length / 3) {
                nearest = std::min(nearest, to.x - from.x);
            }
        }
        if (nearest < 3.2 * length) {
            spacings.push_back(nearest);
        }
    }
    // The longer ones skip a white sticker or cross a gap between faces.
    std::sort(spacings.begin(), spacings.end());
    if (spacings.empty()) {
        return std::nullopt;
    }
    const double usual = spacings[spacings.size() / 3];
    if (sizes.largest <= 3) {
        return usual;
    }
    // Each is rounded to pixels, which adds up along a big face. Their mean is not.
    std::erase_if(spacings, [&](double spacing) { return std::abs(spacing - usual) > 1; });
    return std::accumulate(spacings.begin(), spacings.end(), 0.0) /
           static_cast<double>(spacings.size());
}

/// What the blobs that fit two lattices cover of each face near the seed's.
class Coverage {
public:
    struct Sum {
        int cells = 0;
        double area = 0;
        unsigned hues = 0;

        Sum operator+(const Sum& other) const {
            return {cells + other.cells, area + other.area, hues | other.hues};
        }
    };

    Coverage(const Lattice& across, const Lattice& down) : across_(across), down_(down) {}

    Rect sticker(int column, int row) const {
        return {across_.start(column), down_.start(row), across_.width, down_.width};
    }

    void add(const Blob& blob, const BlobMap& map) {
        const auto columns = across_.cells_of(extent(blob.box, false));
        const auto rows = columns ? down_.cells_of(extent(blob.box, true)) : std::nullopt;
        if (!columns || !rows) {
            return;
        }
        std::vector<Sum*> hits;
        for (int row = rows->first; row <= rows->second; ++row) {
            for (int column = columns->first; column <= columns->second; ++column) {
                const int x = across_.face_of(column);
                const int y = down_.face_of(row);
                if (std::max(std::abs(x), std::abs(y)) <= reach &&
                    map.touches(blob, sticker(column, row))) {
                    hits.push_back(&faces_[y + reach][x + reach]);
                }
            }
        }
        for (Sum* face : hits) {
            *face = *face + Sum{1, blob.area / static_cast<double>(hits.size()), 1U << blob.hue};
        }
    }

    /// Of the plan, with its panel `anchor` on the seed's face.
    Sum inside(const NetPlan& plan, const Panel& anchor) const {
        Sum sum;
        for (const Panel& panel : plan) {
            sum =
                sum + faces_[panel.row - anchor.row + reach][panel.column - anchor.column + reach];
        }
        return sum;
    }

    Sum around(const NetPlan& plan, const Panel& anchor) const {
        Sum sum;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                int distance = 2 * reach;
                for (const Panel& panel : plan) {
                    distance = std::min(distance, std::abs(panel.column - anchor.column - x) +
                                                      std::abs(panel.row - anchor.row - y));
                }
                sum = distance == 1 ? sum + faces_[y + reach][x + reach] : sum;
            }
        }
        return sum;
    }

    Outline outline(const NetPlan& plan, const Panel& anchor) const {
        const int size = across_.size;
        Outline outline{size, std::vector<Rect>(6 * size * size), inside(plan, anchor).area};
        for (const Panel& panel : plan) {
            for (int cell = 0; cell < size * size; ++cell) {
                outline.stickers[panel.facelet(size, cell / size, cell % size)] =
                    sticker((panel.column - anchor.column) * size + cell % size,
                            (panel.row - anchor.row) * size + cell / size);
            }
        }
        // The line's four panels come first, and the flaps lie to either side of it.
        const int step_x = plan[1].row - plan[0].row;
        const int step_y = plan[1].column - plan[0].column;
        for (int i = 0; i < 8; ++i) {
            const int column = plan[i / 2].column + (i % 2 == 0 ? -step_x : step_x);
            const int row = plan[i / 2].row + (i % 2 == 0 ? -step_y : step_y);
            const Panel& flap = plan[4 + i % 2];
            if (flap.column != column || flap.row != row) {
                const Rect first =
                    sticker((column - anchor.column) * size, (row - anchor.row) * size);
                outline.blanks.push_back(
                    {first.x, first.y, size * across_.pitch, size * down_.pitch});
            }
        }
        return outline;
    }

private:
    static constexpr int reach = 4;

    Lattice across_;
    Lattice down_;
    std::array<std::array<Sum, 2 * reach + 1>, 2 * reach + 1> faces_{};
};

/// In faces: the least that blobs cover of a net. White and one more colour may be dull.
constexpr double least_vivid_faces = 3.3;
/// A plan that explains less than this share of the best one's area has left out a sticker.
constexpr double equal_area = 0.995;

struct Finding {
    Outline outline;
    std::size_t plan = 0;
    double share = 0; ///< Of its cells, which blobs cover.
    double fit = 0;
};

double largest_area(const std::vector<Finding>& findings) {
    double most = 0;
    for (const Finding& finding : findings) {
        most = std::max(most, finding.outline.area);
    }
    return most;
}

/// Each finding explains about as much as the best before it, or more.
void try_plans(const Coverage& coverage, int size, double fit, std::vector<Finding>& findings) {
    double most = largest_area(findings);
    const std::vector<NetPlan>& plans = net_plans();
    for (std::size_t i = 0; i < plans.size(); ++i) {
        for (const Panel& anchor : plans[i]) {
            const Coverage::Sum inside = coverage.inside(plans[i], anchor);
            // A cross amid more stickers is part of something larger, such as a bigger net.
            if (inside.cells > least_vivid_faces * size * size &&
                inside.area >= equal_area * most && std::popcount(inside.hues) >= 3 &&
                coverage.around(plans[i], anchor).cells < 0.4 * inside.cells) {
                most = std::max(most, inside.area);
                findings.push_back({coverage.outline(plans[i], anchor), i,
                                    inside.cells / (6.0 * size * size), fit});
            }
        }
    }
}

std::vector<Outline> best_of(std::vector<Finding> findings) {
    const double most = largest_area(findings);
    std::erase_if(findings,
                  [&](const Finding& finding) { return finding.outline.area < equal_area * most; });
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::tie(b.share, a.plan, b.fit) < std::tie(a.share, b.plan, a.fit);
    });
    std::vector<Outline> outlines;
    for (std::size_t i = 0; i < findings.size() && outlines.size() < most_outlines; ++i) {
        const auto repeats = [&](const Finding& earlier) {
            return are_alike(earlier.outline, findings[i].outline);
        };
        if (std::none_of(findings.begin(), findings.begin() + static_cast<std::ptrdiff_t>(i),
                         repeats)) {
            outlines.push_back(findings[i].outline);
        }
    }
    return outlines;
}

/// The extents of the blobs that are near enough to tell where a lattice through the seed lies.
std::vector<Interval> extents_near(const Blob& seed, const std::vector<Blob>& nearby, bool down,
                                   std::optional<double> spacing, NetSizes sizes) {
    // In cells: four faces, and the gaps between them.
    const double net_length = 4 * sizes.largest + 2;
    const double cell = std::max(1.0, spacing.value_or(0) / extent(seed.box, down).length);
    std::vector<Interval> intervals;
    for (const Blob& blob : nearby) {
        if (is_within(seed, blob, net_length * cell)) {
            intervals.push_back(extent(blob.box, down));
        }
    }
    return intervals;
}

/// Most ways to cut a seed can be ruled out by the lengths of the blobs around it, which is far
/// quicker than to fit a big net's lattices to each.
std::vector<Cut> likely_cuts(std::vector<Cut> cuts, const Blob& seed,
                             const std::vector<Blob>& nearby, bool down) {
    // In pitches, and as a share of the blobs' area. JPEG splits some blobs, and clutter adds more.
    constexpr double length_tolerance = 0.15;
    constexpr double least_explained = 0.6;
    // With so many like the seed, the net is scrambled and shows single stickers.
    constexpr int many_peers = 6;
    const auto explained_by = [&](const Cut& cut) {
        double explained = 0;
        double all = 0;
        for (const Blob& blob : nearby) {
            if (is_within(seed, blob, 4)) {
                const double more = extent(blob.box, down).length - cut.width;
                const double miss = more - std::max(0.0, std::round(more / cut.pitch)) * cut.pitch;
                explained += std::abs(miss) < length_tolerance * cut.pitch + 1 ? blob.area : 0;
                all += blob.area;
            }
        }
        return explained / all;
    };
    const bool is_scrambled = std::count_if(nearby.begin(), nearby.end(), [&](const Blob& blob) {
                                  return are_alike(seed, blob);
                              }) >= many_peers;
    std::erase_if(cuts, [&](const Cut& cut) { return explained_by(cut) < least_explained; });
    // A finer cut explains whatever a coarser one does.
    const auto whole = std::find_if(cuts.begin(), cuts.end(), [&](const Cut& cut) {
        constexpr double nearly_all = 0.9;
        return explained_by(cut) > nearly_all;
    });
    if (is_scrambled && !cuts.empty()) {
        const int finest = whole == cuts.end() ? std::max(2, cuts[0].stickers) : whole->stickers;
        std::erase_if(cuts, [&](const Cut& cut) { return cut.stickers > finest; });
    }
    return cuts;
}

/// Whether the blobs cover enough for a net of these stickers.
bool could_fill(const std::vector<Blob>& nearby, int size, double width, double height) {
    // Discs and letters leave this much of a sticker's box in its colour, at the least.
    constexpr double least_ink = 0.6;
    const double area = std::accumulate(nearby.begin(), nearby.end(), 0.0,
                                        [](double sum, auto& blob) { return sum + blob.area; });
    return size <= 3 || area > least_ink * least_vivid_faces * size * width * size * height;
}

std::vector<Finding> findings_on(const std::array<std::vector<Lattice>, 2>& lattices,
                                 const std::vector<Blob>& nearby, const BlobMap& map) {
    std::vector<Finding> findings;
    for (const Lattice& across : lattices[0]) {
        for (const Lattice& down : lattices[1]) {
            if (std::max(across.pitch / down.pitch, down.pitch / across.pitch) > most_stretch ||
                !could_fill(nearby, across.size, across.width, down.width)) {
                continue;
            }
            Coverage coverage(across, down);
            for (const Blob& blob : nearby) {
                coverage.add(blob, map);
            }
            try_plans(coverage, across.size, across.fit + down.fit, findings);
        }
    }
    return findings;
}

} // namespace

Rect face_box(const Outline& outline, int face) {
    const int per_face = outline.size * outline.size;
    const Rect& a = outline.stickers[face * per_face];
    const Rect& b = outline.stickers[(face + 1) * per_face - 1];
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + a.width,
            std::abs(a.y - b.y) + a.height};
}

std::vector<Blob> choose_seeds(const std::vector<Blob>& blobs, std::size_t most_seeds) {
    std::vector<Blob> largest = blobs;
    std::stable_sort(largest.begin(), largest.end(),
                     [](const Blob& a, const Blob& b) { return a.area > b.area; });
    largest.resize(std::min(largest.size(), most_blobs));
    std::vector<std::pair<double, Blob>> ranked;
    for (const Blob& seed : largest) {
        int peers = 0;
        unsigned hues = 0;
        for (const Blob& other : largest) {
            if (is_within(seed, other, 8) && may_belong(seed, other)) {
                peers += are_alike(seed, other) ? 1 : 0;
                hues |= 1U << other.hue;
            }
        }
        const double fill = seed.area / (seed.box.width * seed.box.height);
        if (std::popcount(hues) >= 3 && fill > 0.55) {
            ranked.emplace_back(std::min(peers, 20) * std::pow(seed.area, 0.25), seed);
        }
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<Blob> seeds;
    for (const auto& entry : ranked) {
        const auto is_similar = [&](const Blob& tried) {
            return are_alike(tried, entry.second) && is_within(tried, entry.second, 5);
        };
        if (seeds.size() < most_seeds &&
            std::count_if(seeds.begin(), seeds.end(), is_similar) < 2) {
            seeds.push_back(entry.second);
        }
    }
    return seeds;
}

std::vector<Outline> outlines_through(const Blob& seed, const BlobMap& map, NetSizes sizes) {
    // In the seed's sides: four faces of stickers that are a third as wide as their cells.
    const double farthest = 12 * sizes.largest;
    std::vector<Blob> nearby;
    std::copy_if(
        map.blobs().begin(), map.blobs().end(), std::back_inserter(nearby), [&](const Blob& blob) {
            return may_belong(seed, blob, sizes.largest) && is_within(seed, blob, farthest);
        });
    std::array<std::vector<Cut>, 2> cuts;
    std::array<std::vector<Interval>, 2> intervals;
    for (const bool down : {false, true}) {
        const std::optional<double> spacing = usual_spacing(seed, nearby, down, sizes);
        const std::vector<Cut> all = cuts_of(extent(seed.box, down), spacing, sizes.largest);
        cuts[down ? 1 : 0] = sizes.largest > 3 ? likely_cuts(all, seed, nearby, down) : all;
        intervals[down ? 1 : 0] = extents_near(seed, nearby, down, spacing, sizes);
    }
    std::vector<std::vector<Finding>> by_size;
    double most = 0;
    for (int size = sizes.smallest; size <= sizes.largest; ++size) {
        if (!cuts[0].empty() && !cuts[1].empty() &&
            could_fill(nearby, size, cuts[0].back().width, cuts[1].back().width)) {
            by_size.push_back(
                findings_on({fit_lattices(size, extent(seed.box, false), cuts[0], intervals[0]),
                             fit_lattices(size, extent(seed.box, true), cuts[1], intervals[1])},
                            nearby, map));
            most = std::max(most, largest_area(by_size.back()));
        }
    }
    // Faces of one colour fit every size about as well, and their marks must decide.
    std::vector<Outline> outlines;
    for (const std::vector<Finding>& findings : by_size) {
        if (largest_area(findings) > 0.9 * most) {
            const std::vector<Outline> best = best_of(findings);
            outlines.insert(outlines.end(), best.begin(), best.end());
        }
    }
    return outlines;
}

} // namespace cubist::vision
