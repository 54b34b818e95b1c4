#include "cubist/solve/step/features.hpp"

#include <algorithm>

namespace cubist::step {
namespace {

/// A feature that has more goal values than this says next to nothing.
constexpr std::size_t most_goal_values = 30'000;

/// For each alternative of the goal, where one sticker may end.
using Profile = std::vector<PlaceSet>;

/// Pieces with equal profiles.
struct Kind {
    Profile profile;
    PlaceSet homes = 0;
    bool shows_orientation = false;
};

class OrbitFeatures {
public:
    OrbitFeatures(const StepGoal& goal, int orbit)
        : goal_(goal), orbit_(orbit), ways_(ways_of(orbits(goal.size())[orbit])),
          pieces_(places_in(orbits(goal.size())[orbit]) / ways_) {
        for (int place = 0; place < most_places; ++place) {
            as_they_are_[place] = static_cast<std::uint8_t>(place);
            first_of_slot_[place] = static_cast<std::uint8_t>(place - place % ways_);
        }
    }

    void add_to(std::vector<Feature>& features) const {
        // 1. If the goal orients every piece, that is one feature, and the others can ignore it.
        const std::optional<Kind> orientation = whole_orientation();
        std::vector<Kind> kinds = kinds_of(orientation.has_value());

        // 2. One kind fills whatever slots the others leave. Leave out the most numerous.
        const auto weight = [](const Kind& kind) {
            return kind.shows_orientation ? 0 : std::popcount(kind.homes);
        };
        const auto implied =
            std::max_element(kinds.rbegin(), kinds.rend(),
                             [&](const Kind& a, const Kind& b) { return weight(a) < weight(b); });
        if (weight(*implied) > 0) {
            kinds.erase(std::next(implied).base());
        }

        if (orientation) {
            kinds.push_back(*orientation);
        }
        for (const Kind& kind : kinds) {
            if (std::optional<Feature> feature = feature_of(kind)) {
                features.push_back(std::move(*feature));
            }
        }
    }

private:
    /// Where the pieces that `counts` accepts may be, between them.
    template <class Counts> PlaceSet open_to(std::size_t alternative, Counts counts) const {
        PlaceSet places = 0;
        for (int piece = 0; piece < pieces_; ++piece) {
            places |= counts(piece) ? goal_.alternatives()[alternative][orbit_][piece] : 0;
        }
        return places;
    }

    std::optional<Kind> whole_orientation() const {
        Kind kind{{}, image((PlaceSet{1} << pieces_ * ways_) - 1, first_of_slot_), true};
        for (std::size_t i = 0; i < goal_.alternatives().size(); ++i) {
            kind.profile.push_back(open_to(i, [](int /*piece*/) { return true; }));
            if (ways_ == 1 || std::popcount(kind.profile.back()) != pieces_) {
                return std::nullopt;
            }
        }
        return kind;
    }

    Profile profile_of(int piece, int side, const Places& seen_as) const {
        Profile profile;
        for (const StepGoal::Allowed& allowed : goal_.alternatives()) {
            profile.push_back(image(twisted(allowed[orbit_][piece], side, ways_), seen_as));
        }
        return profile;
    }

    std::vector<Kind> kinds_of(bool ignores_orientation) const {
        std::vector<Kind> kinds;
        for (int piece = 0; piece < pieces_; ++piece) {
            const bool shows = !ignores_orientation && profile_of(piece, 0, as_they_are_) !=
                                                           profile_of(piece, 1, as_they_are_);
            const Places& seen_as = shows ? as_they_are_ : first_of_slot_;
            // The corners of an F face are alike by their F stickers, whichever sides those are.
            int side = 0;
            for (int other = 1; other < ways_; ++other) {
                side = profile_of(piece, other, seen_as) < profile_of(piece, side, seen_as) ? other
                                                                                            : side;
            }
            const Profile profile = profile_of(piece, side, seen_as);
            auto kind = std::find_if(kinds.begin(), kinds.end(), [&](const Kind& known) {
                return known.profile == profile && known.shows_orientation == shows;
            });
            if (kind == kinds.end()) {
                kind = kinds.insert(kind, {profile, 0, shows});
            }
            kind->homes |= PlaceSet{1} << (piece * ways_ + side);
        }
        return kinds;
    }

    std::optional<Feature> feature_of(const Kind& kind) const {
        Feature feature{orbit_, kind.homes, kind.shows_orientation ? as_they_are_ : first_of_slot_};
        for (std::size_t i = 0; i < kind.profile.size(); ++i) {
            const PlaceSet others = open_to(
                i, [&](int piece) { return (kind.homes & places_of_slot(piece, ways_)) == 0; });
            std::vector<PlaceSet>& values = feature.goals.emplace_back();
            add_values(values, {kind.profile[i], others}, 0, std::popcount(kind.homes), 0);
            if (values.size() > most_goal_values) {
                return std::nullopt;
            }
        }
        return feature;
    }

    struct Room {
        PlaceSet own;
        PlaceSet others;
    };

    /// Every way to put `left` more pieces in the slots from `slot` on, which leaves no slot empty
    /// that no other piece may fill.
    void add_values(std::vector<PlaceSet>& values, Room room, int slot, int left,
                    PlaceSet so_far) const {
        if (left > std::popcount(room.own >> slot * ways_) || values.size() > most_goal_values) {
            return;
        }
        if (slot == pieces_) {
            values.push_back(so_far);
            return;
        }
        const PlaceSet here = places_of_slot(slot, ways_);
        for_each_bit(left > 0 ? room.own & here : 0, [&](int place) {
            add_values(values, room, slot + 1, left - 1, so_far | PlaceSet{1} << place);
        });
        if ((room.others & here) != 0) {
            add_values(values, room, slot + 1, left, so_far);
        }
    }

    const StepGoal& goal_;
    int orbit_;
    int ways_;
    int pieces_;
    Places as_they_are_{};
    Places first_of_slot_{};
};

} // namespace

std::vector<Feature> features_of(const StepGoal& goal) {
    std::vector<Feature> features;
    for (int orbit = 0; orbit < std::ssize(orbits(goal.size())); ++orbit) {
        OrbitFeatures(goal, orbit).add_to(features);
    }
    return features;
}

} // namespace cubist::step
