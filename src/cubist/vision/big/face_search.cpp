#include "cubist/vision/big/face_search.hpp"

#include "cubist/vision/big/photo_sizes.hpp"

namespace cubist::vision::big {
namespace {

/// Below this, a grid is likelier to be on a keyboard or a wall than on a cube.
constexpr float least_big_quality = 0.4F;
/// From this quality, and facing the camera so squarely, finer scales have nothing to add.
constexpr float convincing_big_quality = 0.7F;
constexpr double convincing_frontality = 0.7;
/// Seeds to grow at each scale, which bounds the time that a picture without a big cube takes.
constexpr int most_growths = 6;
/// A seed in an outer row may grow askew, so each place gets a second try.
constexpr int tries_at_a_place = 2;
/// Small grids whose outlines are divided, and the quality below which those are not to be trusted.
constexpr std::size_t most_divided = 2;
constexpr float least_divided_quality = 0.2F;

/// Whether two cells have one size, as far as perspective and wide outer rows let those of a face.
bool match_as_cells(const finder::Tile& a, const finder::Tile& b) {
    return std::abs(a.side() / b.side() - 1) < 0.25;
}

/// Of two faces, the one that was meant looks at the camera.
double standing(const finder::Grid& grid) { return grid.quality + 0.6 * grid.cell.frontality(); }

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

void FaceSearch::try_dividing(std::span<const finder::Grid> small_grids) {
    if (is_convinced()) {
        return;
    }
    std::vector<finder::Grid> ranked(small_grids.begin(), small_grids.end());
    std::erase_if(ranked, [](auto& grid) { return grid.quality < least_divided_quality; });
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](auto& a, auto& b) { return a.quality > b.quality; });
    ranked.resize(std::min(ranked.size(), most_divided));
    for (const finder::Grid& small : ranked) {
        const std::vector<finder::Grid> finer = grids_dividing(pyramid_, small.corners);
        grids_.insert(grids_.end(), finer.begin(), finer.end());
    }
}

void FaceSearch::add_faces(
    Photo& photo,
    const std::function<std::optional<FoundFace>(const finder::Grid*)>& sample) const {
    for (int size = smallest_big_size; size <= Puzzle::largest; ++size) {
        photo.as_big[size - smallest_big_size] = sample(best(size));
    }
    drop_parts_of_faces(photo);
}

const finder::Grid* FaceSearch::best(int size) const {
    const finder::Grid* best = nullptr;
    for (const finder::Grid& grid : grids_) {
        if (grid.size == size && grid.quality >= least_big_quality &&
            (best == nullptr || standing(grid) > standing(*best))) {
            best = &grid;
        }
    }
    return best;
}

bool FaceSearch::is_convinced() const {
    return std::any_of(grids_.begin(), grids_.end(), [](const finder::Grid& grid) {
        return grid.quality >= convincing_big_quality &&
               grid.cell.frontality() > convincing_frontality;
    });
}

bool FaceSearch::has_explored(const finder::Tile& seed) const {
    const auto holds_seed = [&](const Patchwork& patchwork) {
        const Point at = patchwork.cell.locate(seed.centre);
        return 2 * std::abs(at.x) < patchwork.columns && 2 * std::abs(at.y) < patchwork.rows &&
               match_as_cells(seed, patchwork.cell);
    };
    return std::count_if(patchworks_.begin(), patchworks_.end(), holds_seed) >= tries_at_a_place;
}

} // namespace cubist::vision::big
