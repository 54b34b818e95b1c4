#include "cubist/vision/corner/layout.hpp"

#include "cubist/vision/corner/matching.hpp"
#include "cubist/vision/rotations.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace cubist::vision::corner {
namespace {

/// Kept after each look. The plain faces of a nearly solved cube match in many ways, until later
/// looks rule most of them out.
constexpr std::size_t most_layouts = 64;
constexpr std::uint8_t vacant = 6;

/// Holds one photo after another in each rotation that agrees with those before it.
class Placer {
public:
    Placer(std::span<const FaceLook> looks, const Layout& layout, std::size_t most)
        : looks_(looks.first(layout.identities.size())), layout_(layout), most_(most) {}

    std::vector<FaceArrangement> run() {
        FaceArrangement empty;
        empty.photos.fill(vacant);
        place_from(0, empty);
        return std::move(found_);
    }

private:
    void place_from(std::size_t first, const FaceArrangement& before) {
        if (first == looks_.size()) {
            int spare = layout_.faces;
            for (std::uint8_t& face : found_.emplace_back(before).photos) {
                face = face == vacant ? spare++ : face;
            }
            return;
        }
        for (const Rotation& rotation :
             std::span(all_rotations()).first(first == 0 ? 1 : all_rotations().size())) {
            FaceArrangement after = before;
            std::size_t next = first;
            bool fits = found_.size() < most_;
            for (; fits && next < looks_.size() && looks_[next].photo == looks_[first].photo;
                 ++next) {
                fits = put(after, layout_.identities[next], rotation.place(looks_[next].face));
            }
            if (fits) {
                place_from(next, after);
            }
        }
    }

    static bool put(FaceArrangement& arrangement, FaceIdentity identity, PhotoPlace place) {
        auto& faces = arrangement.photos;
        const int where = index(place.face);
        const int turns = (place.turns + 4 - identity.turns) % 4;
        if (faces[where] == vacant &&
            std::find(faces.begin(), faces.end(), identity.face) == faces.end()) {
            faces[where] = identity.face;
            arrangement.turns[where] = turns;
        }
        return std::cmp_equal(faces[where], identity.face) &&
               std::cmp_equal(arrangement.turns[where], turns);
    }

    std::span<const FaceLook> looks_;
    const Layout& layout_;
    std::size_t most_;
    std::vector<FaceArrangement> found_;
};

/// The odds that a look matches an earlier one, for each of its turns.
using TurnOdds = std::array<float, 4>;

/// Adds each way in which the next look may join a layout. Looks at one face err together, so it
/// gets the mean of its odds against them.
void add_extensions(const Layout& layout, std::span<const TurnOdds> odds, bool is_alone,
                    std::vector<Layout>& extensions) {
    const auto extend = [&](FaceIdentity identity, float gain) {
        Layout& longer = extensions.emplace_back(layout);
        longer.identities.push_back(identity);
        longer.faces = std::max(layout.faces, identity.face + 1);
        longer.odds += gain;
    };
    if (layout.faces < 6) {
        extend({layout.faces}, 0);
    }
    for (int face = 0; face < layout.faces; ++face) {
        TurnOdds sums{};
        float count = 0;
        for (std::size_t other = 0; other < odds.size(); ++other) {
            if (const FaceIdentity known = layout.identities[other]; known.face == face) {
                for (int turns = 0; turns < 4; ++turns) {
                    sums[(turns + known.turns) % 4] += odds[other][turns];
                }
                ++count;
            }
        }
        // Nothing else follows from the turn of a face that is alone in its photo.
        const auto best = std::max_element(sums.begin(), sums.end()) - sums.begin();
        for (int turns = 0; turns < 4; ++turns) {
            if (!is_alone || turns == best) {
                extend({face, turns}, sums[turns] / count);
            }
        }
    }
}

} // namespace

std::vector<Layout> likely_layouts(int size, std::span<const FaceLook> looks) {
    std::vector<Layout> layouts(1);
    for (std::size_t next = 0; next < looks.size(); ++next) {
        std::vector<TurnOdds> odds(next);
        for (std::size_t other = 0; other < next; ++other) {
            for (int turns = 0; turns < 4; ++turns) {
                odds[other][turns] =
                    match_faces(size, looks[other].stickers, looks[next].stickers, turns).odds;
            }
        }
        const bool is_alone = std::count_if(looks.begin(), looks.end(), [&](const FaceLook& look) {
                                  return look.photo == looks[next].photo;
                              }) == 1;
        std::vector<Layout> extensions;
        for (const Layout& layout : layouts) {
            add_extensions(layout, odds, is_alone, extensions);
        }
        std::stable_sort(extensions.begin(), extensions.end(),
                         [](const Layout& a, const Layout& b) { return a.odds > b.odds; });
        layouts.clear();
        for (Layout& layout : extensions) {
            if (layouts.size() < most_layouts && !placements(looks, layout, 1).empty()) {
                layouts.push_back(std::move(layout));
            }
        }
    }
    return layouts;
}

std::optional<std::pair<int, int>> photos_in_conflict(int size, std::span<const FaceLook> looks,
                                                      const Layout& layout, int least) {
    std::map<std::pair<int, int>, int> conflicts;
    for (std::size_t later = 0; later < looks.size(); ++later) {
        for (std::size_t first = 0; first < later; ++first) {
            const FaceIdentity a = layout.identities[first];
            if (const FaceIdentity b = layout.identities[later]; a.face == b.face) {
                const std::pair<int, int> photos =
                    std::minmax(looks[first].photo, looks[later].photo);
                conflicts[photos] += match_faces(size, looks[first].stickers, looks[later].stickers,
                                                 (b.turns + 4 - a.turns) % 4)
                                         .conflicts;
                if (conflicts[photos] >= least) {
                    return photos;
                }
            }
        }
    }
    return std::nullopt;
}

std::vector<FaceArrangement> placements(std::span<const FaceLook> looks, const Layout& layout,
                                        std::size_t most) {
    return Placer(looks, layout, most).run();
}

} // namespace cubist::vision::corner
