#include "cubist/vision/corner/sighting.hpp"

#include "cubist/vision/colour/face_arrangement.hpp"
#include "cubist/vision/face/cell.hpp"
#include "cubist/vision/face/tones.hpp"
#include "cubist/vision/sizes.hpp"

namespace cubist::vision::corner {
namespace {

using finder::Cell;
using finder::outwards;
using finder::Pyramid;
using finder::ramp;

/// A face that is steeper than this shows more of its seams and reflections than of its stickers.
constexpr double steepest_face = 0.12;
/// Up to here, a small error of the pose moves a face by a row, so it must show that it is there.
constexpr double steep_face = 0.2;
/// From this frontality on, a face that is not found counts fully against the pose.
constexpr float plain_view = 0.45F;
/// Clutter beside a face reaches this quality by chance,
constexpr float chance_quality = 0.22F;
/// and a face needs this much to be read.
constexpr float readable_quality = 0.33F;
/// Four cells come together by chance more often than nine do.
constexpr float borne_out_2x2 = 0.5F;
/// With two faces this good, the search for a better pose is not worth its time.
constexpr float convincing_quality = 0.6F;
/// What a rim counts for if it may well not show.
constexpr float excused_rim = 0.6F;
/// The likeness that a centre is granted, since it may carry a logo.
constexpr float logo_likeness = 0.4F;
/// For each row of stickers beyond a face: the corner of a larger cube is a perfect smaller one.
constexpr float overflow_cost = 0.45F;
/// The likenesses between which a cell beyond a face turns from clutter into a sticker.
constexpr float clutter_likeness = 0.3F;
constexpr float sticker_likeness = 0.65F;
/// The weight that the rims of a cell keep if a logo or glare spoils its colour.
constexpr double impure_weight = 0.1;
/// For a face without any vivid sticker, as the keys and tiles beside a cube are.
constexpr float grey_face_cost = 0.06F;
/// In cells, for each round of fitting. Each trusts the rims that it cannot explain less.
constexpr std::array round_tolerances{0.15, 0.08, 0.05};

struct SeenCell {
    Face face;
    int number;
    finder::Tile tile;
    Cell cell;
};

Point middle_of(int size, int number) {
    const int row = number / size;
    return {number % size + 0.5, row + 0.5};
}

bool is_on_face(int size, Point point) {
    return std::min(point.x, point.y) > 0 && std::max(point.x, point.y) < size;
}

enum class Cells { Border, FrontAndBorder, All };

bool is_among(Cells which, int size, Face face, int number) {
    if (which == Cells::All || face == Face::F) {
        return which != Cells::Border;
    }
    return sticker_at(size, index(face) * size * size + number).piece.z > 0;
}

std::vector<SeenCell> look_at_cells(const Pyramid& pyramid, const Pose& pose, Cells which) {
    std::vector<SeenCell> cells;
    for (const Face face : all_faces) {
        const int count = pose.frontality(face) > steepest_face ? pose.size * pose.size : 0;
        for (int number = 0; number < count; ++number) {
            if (is_among(which, pose.size, face, number)) {
                const finder::Tile tile = pose.tile(face, middle_of(pose.size, number));
                cells.push_back({face, number, tile, finder::examine_steep_cell(pyramid, tile)});
            }
        }
    }
    return cells;
}

std::vector<Mark> marks_of(int size, const std::vector<SeenCell>& cells) {
    std::vector<Mark> marks;
    marks.reserve(4 * cells.size());
    for (const auto& [face, number, tile, cell] : cells) {
        // Edges in a cell that has few of them are more likely clutter.
        float enclosure = 0;
        for (const finder::Rim& rim : cell.rims) {
            enclosure += rim.clarity / 4;
        }
        for (int side = 0; side < 4; ++side) {
            if (const finder::Rim& rim = cell.rims[side]; rim.clarity > 0) {
                const Point along = side < 2 ? tile.down : tile.across;
                marks.push_back({face, middle_of(size, number), outwards[side], rim.place,
                                 1 / finder::norm(along) * Point{-along.y, along.x},
                                 rim.clarity * enclosure * (impure_weight + cell.purity)});
            }
        }
    }
    return marks;
}

Pose refitted(const Pyramid& pyramid, const Pose& pose, Cells which, double tolerance) {
    const std::vector<Mark> marks = marks_of(pose.size, look_at_cells(pyramid, pose, which));
    return fitted(fitted(pose, marks, 2 * tolerance), marks, tolerance);
}

/// On a stickerless cube, the seams between equal pieces may show only where four of them meet.
bool shows_junctions(const Pyramid& pyramid, const Pose& pose, Face face) {
    const int across = pose.size - 1;
    for (int i = 0; i < across * across; ++i) {
        if (!finder::has_hole(pyramid, pose.tile(face, middle_of(across, i) + Point{0.5, 0.5}))) {
            return false;
        }
    }
    return true;
}

/// The rows of stickers that go on beyond the cube's outline, in the plane of a face.
float rows_beyond(const Pyramid& pyramid, const Pose& pose, Face face) {
    float stickers = 0;
    for (const Point out : outwards) {
        const Vector down = down_in_net(face);
        const Face next = face_towards(static_cast<int>(out.x) * cross(normal(face), down) +
                                       static_cast<int>(out.y) * down);
        const int count = pose.frontality(next) > 0 ? 0 : pose.size * pose.size;
        for (int number = 0; number < count; ++number) {
            if (const Point at = middle_of(pose.size, number) + out; !is_on_face(pose.size, at)) {
                const Cell cell = finder::examine_steep_cell(pyramid, pose.tile(face, at));
                stickers += ramp(cell.likeness(pose.reach, 0), clutter_likeness, sticker_likeness);
            }
        }
    }
    return stickers / pose.size;
}

SightedFace judged(const Pyramid& pyramid, const Pose& pose, std::span<const SeenCell> cells) {
    const int size = pose.size;
    SightedFace result{cells[0].face};
    const bool has_seams = shows_junctions(pyramid, pose, result.face);
    std::array<float, 6> lines{};
    float sum = 0;
    float most_vivid = 0;
    for (const SeenCell& seen : cells) {
        Cell cell = seen.cell;
        for (int side = 0; side < 4 && has_seams && cell.is_seen; ++side) {
            cell.rims[side].is_excused |=
                is_on_face(size, middle_of(size, seen.number) + outwards[side]);
        }
        result.likeness[seen.number] = cell.likeness(pose.reach, excused_rim);
        const float likeness = std::max(result.likeness[seen.number],
                                        is_logo_place(size, seen.number) ? logo_likeness : 0);
        sum += likeness;
        lines[seen.number % size] += likeness;
        lines[size + seen.number / size] += likeness;
        most_vivid = std::max(most_vivid, finder::vividness(cell.colour));
    }
    // A row without stickers means that the face has slipped.
    const float weakest = *std::min_element(lines.begin(), lines.begin() + 2 * size);
    result.quality = (sum / (size * size) + weakest / size) / 2 - grey_face_cost * (1 - most_vivid);
    if (result.quality > chance_quality) {
        result.quality -= overflow_cost * rows_beyond(pyramid, pose, result.face);
    }
    return result;
}

float second_best_quality(std::span<const SightedFace> faces) {
    float best = 0;
    float second = 0;
    for (const SightedFace& face : faces) {
        second = std::max(second, std::min(best, face.quality));
        best = std::max(best, face.quality);
    }
    return second;
}

} // namespace

SightedFace SightedFace::renamed(int size, const Rotation& rotation) const {
    const PhotoPlace place = rotation.place(face);
    SightedFace result{place.face, quality};
    for (int i = 0; i < size * size; ++i) {
        result.likeness[i] = likeness[cell_before_turns(size, i, place.turns)];
    }
    return result;
}

bool Sighting::is_borne_out() const {
    return second_best_quality(faces) > (pose.size == 3 ? readable_quality : borne_out_2x2);
}

bool Sighting::is_convincing() const { return second_best_quality(faces) > convincing_quality; }

double border_score(const Pyramid& pyramid, const Pose& pose) {
    double score = 0;
    for (const SeenCell& seen : look_at_cells(pyramid, pose, Cells::Border)) {
        score += seen.cell.likeness(pose.reach, 0);
    }
    return score;
}

Sighting settle_from_front(const Pyramid& pyramid, const Pose& pose) {
    return settle_whole(pyramid,
                        refitted(pyramid, pose, Cells::FrontAndBorder, round_tolerances[0]));
}

Sighting settle_whole(const Pyramid& pyramid, const Pose& pose) {
    Sighting sighting{pose};
    for (const double tolerance : round_tolerances) {
        sighting.pose = refitted(pyramid, sighting.pose, Cells::All, tolerance);
    }
    const std::vector<SeenCell> cells = look_at_cells(pyramid, sighting.pose, Cells::All);
    const std::size_t per_face = pose.size * pose.size;
    for (std::size_t first = 0; first < cells.size(); first += per_face) {
        const SightedFace face =
            judged(pyramid, sighting.pose, std::span(cells).subspan(first, per_face));
        const float lead = face.quality - chance_quality;
        const float plainness = ramp(sighting.pose.frontality(face.face), steep_face, plain_view);
        sighting.score += pose.size * (lead > 0 ? lead : plainness * lead);
        if (face.quality > readable_quality) {
            sighting.faces.push_back(face);
        } else if (sighting.pose.frontality(face.face) > steep_face) {
            sighting.faint_faces.push_back(face);
        }
    }
    std::stable_sort(sighting.faces.begin(), sighting.faces.end(), [&](auto& a, auto& b) {
        return sighting.pose.frontality(a.face) > sighting.pose.frontality(b.face);
    });
    return sighting;
}

} // namespace cubist::vision::corner
