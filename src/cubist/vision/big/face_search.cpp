#include "cubist/vision/big/face_search.hpp"

#include "cubist/vision/big/burnt_out.hpp"
#include "cubist/vision/big/fingers.hpp"
#include "cubist/vision/big/likeness.hpp"
#include "cubist/vision/big/photo_sizes.hpp"

namespace cubist::vision::big {
namespace {

/// From this quality on, finer scales have nothing to add.
constexpr float convincing_big_quality = 0.8F;
/// Seeds to grow at each scale, which bounds the time that a picture without a big cube takes.
constexpr int most_growths = 6;
/// A seed in an outer row may grow askew, so each place gets a second try.
constexpr int tries_at_a_place = 2;
/// Small grids whose outlines are divided, and the quality below which those are not to be trusted.
constexpr std::size_t most_divided = 2;
constexpr float least_divided_quality = 0.2F;

/// Perspective and wide outer rows let the cells of one face differ in size by this share.
constexpr double cell_size_leeway = 0.25;

bool match_as_cells(const finder::Tile& a, const finder::Tile& b) {
    return std::abs(a.side() / b.side() - 1) < cell_size_leeway;
}

} // namespace

bool FaceSearch::try_cells(std::span<const finder::Tile> seeds) {
    int growths = 0;
    for (const finder::Tile& seed : seeds) {
        if (growths < most_growths && !is_convinced() && !has_explored(seed)) {
            ++growths;
            const Patchwork& grown = patchworks_.emplace_back(grow_patchwork(pyramid_, seed));
            grids_.insert(grids_.end(), grown.grids.begin(), grown.grids.end());
        }
    }
    return is_convinced();
}

void FaceSearch::try_small_grids(std::span<const finder::Grid> small_grids) {
    if (is_convinced()) {
        return;
    }
    std::vector<finder::Grid> ranked(small_grids.begin(), small_grids.end());
    std::erase_if(ranked, [](auto& grid) { return grid.quality < least_divided_quality; });
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](auto& a, auto& b) { return a.quality > b.quality; });
    ranked.resize(std::min(ranked.size(), most_divided));
    for (const finder::Grid& small : ranked) {
        // The middle of a 2x2x2's face is no sticker.
        finder::Tile seed = small.cell;
        seed.centre = seed.centre + (small.size == 2 ? 0.5 : 0) * (seed.across + seed.down);
        if (try_cells({&seed, 1})) {
            return;
        }
        const std::vector<finder::Grid> finer = grids_dividing(pyramid_, small.corners);
        grids_.insert(grids_.end(), finer.begin(), finer.end());
    }
}

void FaceSearch::add_faces(
    Photo& photo,
    const std::function<std::optional<FoundFace>(const finder::Grid*)>& sample) const {
    for (int size = smallest_big_size; size <= Puzzle::largest; ++size) {
        if (std::optional<FoundFace> face = sample(best(size))) {
            look_past_fingers(pyramid_.original(), *face);
            restore_burnt_out(pyramid_.original(), *face);
            set_face(photo, size, std::move(face));
        }
    }
    drop_parts_of_faces(photo);
}

const finder::Grid* FaceSearch::best(int size) const {
    const finder::Grid* best = nullptr;
    for (const finder::Grid& grid : grids_) {
        if (grid.size == size && grid.quality >= least_big_quality &&
            (best == nullptr || grid.standing() > best->standing())) {
            best = &grid;
        }
    }
    return best;
}

bool FaceSearch::is_convinced() const {
    return std::any_of(grids_.begin(), grids_.end(), [](const finder::Grid& grid) {
        return grid.quality >= convincing_big_quality && grid.is_frontal();
    });
}

bool FaceSearch::has_explored(const finder::Tile& seed) const {
    const auto holds_seed = [&](const Patchwork& patchwork) {
        const Point at = patchwork.cell.locate(seed.centre);
        return 2 * std::abs(at.x) < patchwork.columns && 2 * std::abs(at.y) < patchwork.rows &&
               match_as_cells(seed, patchwork.cell);
    };
    const auto is_its_wall = [&](const Patchwork& patchwork) {
        // In cells. A cube before the wall is unlikely to match both its size and its tilt.
        constexpr double leeway = 0.08;
        const Point side = patchwork.cell.locate(patchwork.cell.centre + seed.across);
        const auto [aside, along] = std::minmax({std::abs(side.x), std::abs(side.y)});
        return patchwork.is_wall() && aside < leeway && std::abs(along - 1) < leeway;
    };
    return std::any_of(patchworks_.begin(), patchworks_.end(), is_its_wall) ||
           std::count_if(patchworks_.begin(), patchworks_.end(), holds_seed) >= tries_at_a_place;
}

} // namespace cubist::vision::big
