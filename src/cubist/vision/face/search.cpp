#include "cubist/vision/face/search.hpp"

#include "cubist/vision/big/face_search.hpp"
#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/face/seeds.hpp"

namespace cubist::vision::finder {
namespace {

/// The search starts at the first level whose longer side has this many pixels.
constexpr int first_side = 70;

/// The quality at which finer levels have nothing to add.
constexpr float convincing = 0.75F;
/// The part of a cell's side that lies on the sticker, even a round one.
constexpr double sampled_part = 0.6;

/// Along that part. Reading it from a level with no more detail averages noise and dither away.
constexpr double sampled_pixels = 12;

/// Four stickers come together by chance more often than nine do.
float least_quality(int size) { return size == 3 ? 0.45F : 0.6F; }

/// Of two faces, the one that was meant is larger and looks at the camera.
double prominence(const Grid& grid) {
    constexpr double worth_of_size = 0.25;
    return grid.standing() + worth_of_size * std::log(grid.size * grid.cell.side());
}

class Search {
public:
    explicit Search(const Pyramid& pyramid) : pyramid_(pyramid) {}

    void try_seeds(const Seeds& seeds) {
        for (const Tile& cell : seeds.cells) {
            if (!is_explained(cell)) {
                add(grids_around(pyramid_, cell));
            }
        }
        for (const Tile& outline : seeds.outlines) {
            if (!is_explained(outline)) {
                add(grids_within(pyramid_, outline));
            }
        }
    }

    std::span<const Grid> grids() const { return grids_; }

    const Grid* best(int size) const {
        const Grid* best = nullptr;
        for (const Grid& grid : grids_) {
            if (grid.size == size && grid.quality >= least_quality(size) &&
                (best == nullptr || prominence(grid) > prominence(*best))) {
                best = &grid;
            }
        }
        return best;
    }

    bool is_convinced_of(int size) const {
        const Grid* grid = best(size);
        return grid != nullptr && grid->quality >= convincing && grid->is_frontal();
    }

private:
    void add(const std::vector<Grid>& grids) {
        grids_.insert(grids_.end(), grids.begin(), grids.end());
    }

    /// Whether the seed is a cell of a convincing grid, or of so many that one more is no use.
    bool is_explained(const Tile& seed) const {
        int count = 0;
        for (const Grid& grid : grids_) {
            const Point at = grid.cell.locate(seed.centre);
            if (std::max(std::abs(at.x), std::abs(at.y)) < grid.size / 2.0 &&
                std::abs(seed.side() / grid.cell.side() - 1) < 0.2) {
                if (grid.size == 3 && grid.quality >= convincing) {
                    return true;
                }
                ++count;
            }
        }
        return count >= 8;
    }

    const Pyramid& pyramid_;
    std::vector<Grid> grids_;
};

/// For a face that fills the picture.
Seeds frame_seeds(const Image& image) {
    const Point centre{image.width() / 2.0, image.height() / 2.0};
    const double side = std::min(image.width(), image.height());
    return {.outlines = {{centre, {side, 0}, {0, side}}}};
}

std::optional<FoundFace> face_of(const Pyramid& pyramid, const Grid* grid) {
    if (grid == nullptr) {
        return std::nullopt;
    }
    FoundFace face{
        .size = grid->size, .corners = grid->corners, .quality = std::min(grid->quality, 1.0F)};
    face.outer_width = grid->outer_width;
    face = renumbered(face, turns_to_upright(face.corners));
    sample_stickers(pyramid, grid->cell.side(), face);
    return face;
}

} // namespace

int turns_to_upright(const Quad& corners) {
    const auto uprightness = [&](int turns) {
        const auto at = [&](int corner) { return corners[(corner + 4 - turns) % 4]; };
        return (at(1) - at(0) + at(2) - at(3)).x + (at(3) - at(0) + at(2) - at(1)).y;
    };
    int best = 0;
    for (const int turns : {3, 2, 1}) {
        best = uprightness(turns) > uprightness(best) ? turns : best;
    }
    return best;
}

FoundFace renumbered(const FoundFace& face, int turns) {
    FoundFace result = face;
    std::rotate(result.corners.begin(), result.corners.end() - turns, result.corners.end());
    for (int cell = 0; cell < std::ssize(face.stickers); ++cell) {
        const int before = cell_before_turns(face.size, cell, turns);
        result.centres[cell] = face.centres[before];
        result.stickers[cell] = face.stickers[before];
    }
    return result;
}

void sample_stickers(const Pyramid& pyramid, double cell_side, FoundFace& face) {
    const int level = pyramid.level_keeping(sampled_pixels, sampled_part * cell_side);
    for (int i = 0; i < face.size * face.size; ++i) {
        face.centres.push_back(face.cell(i, 0)[0]);
        Quad region = face.cell(i, sampled_part);
        for (Point& corner : region) {
            corner = 1.0 / pyramid.scale(level) * corner;
        }
        face.stickers.push_back(sample_colour(pyramid.level(level), region));
    }
}

Photo search_faces(const Pyramid& pyramid, const GridWatcher& watcher, int finest_level) {
    const Image& image = pyramid.original();
    if (std::min(image.width(), image.height()) < smallest_photo) {
        return {.brightness = pyramid.brightness()};
    }
    Search search(pyramid);
    search.try_seeds(frame_seeds(image));
    big::FaceSearch big_search(pyramid);
    int levels_of_2x2 = 0;
    for (int level = pyramid.levels() - 1; level >= finest_level; --level) {
        if (level > 0 &&
            std::max(image.width(), image.height()) < first_side * pyramid.scale(level)) {
            continue;
        }
        const Seeds seeds = seeds_from(find_blobs(pyramid, level));
        search.try_seeds(seeds);
        if (watcher) {
            watcher(search.grids());
        }
        if (!search.is_convinced_of(3) && big_search.try_cells(seeds.inner_cells)) {
            break;
        }
        // A finer level may yet show that four stickers are a corner of nine.
        levels_of_2x2 += search.is_convinced_of(2) ? 1 : 0;
        if (search.is_convinced_of(3) || levels_of_2x2 == 2) {
            break;
        }
    }
    Photo photo{face_of(pyramid, search.best(3)), face_of(pyramid, search.best(2)),
                pyramid.brightness()};
    big_search.try_small_grids(search.grids());
    big_search.add_faces(photo, [&](const Grid* grid) { return face_of(pyramid, grid); });
    if (search.is_convinced_of(3) && photo.face() && photo.face()->size == 3) {
        photo.as_2x2.reset();
    }
    return photo;
}

Photo examine_face(const Image& image) {
    return image.empty() ? Photo{} : search_faces(Pyramid(image));
}

} // namespace cubist::vision::finder
