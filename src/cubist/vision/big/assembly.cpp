#include "cubist/vision/big/assembly.hpp"

#include "cubist/vision/big/pieces.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace cubist::vision::big {
namespace {

/// Faces with solved edges fit in thousands of ways, and nobody could choose among more than these.
constexpr std::size_t most_readings = 400;
/// In nats: what a cube must save to enter a full list, so that its equals are not even read.
constexpr float least_gain = 0.5F;
/// Arrangements whose pieces are read, which bounds the time that a hopeless scan takes.
constexpr int most_tries = 20'000;
/// In nats. The work grows steeply with the limit, so the search starts low and doubles it.
constexpr float first_limit = 16;

/// U and D come last, so a list that is cut short still has all their turns.
constexpr std::array placing_order{Face::F, Face::R, Face::B, Face::L, Face::U, Face::D};

/// One of the twelve lines where two faces meet.
struct Seam {
    std::array<int, 2> faces{};
    /// The facelets on either side of it, piece by piece from corner to corner.
    std::vector<std::array<int, 2>> pairs;
};

Seam seam_between(int size, Face a, Face b) {
    Seam seam{{index(a), index(b)}};
    const Vector middle = outer_coordinate(size) * (normal(a) + normal(b));
    for (int layer = 0; layer < size; ++layer) {
        const Vector piece = middle + coordinate_of(size, layer) * cross(normal(a), normal(b));
        seam.pairs.push_back({index_of(size, {piece, a}), index_of(size, {piece, b})});
    }
    return seam;
}

/// For each colour, the one on the opposite face.
ByFace opposites_in(const ByFace& scheme) {
    ByFace opposites{};
    for (const Face face : all_faces) {
        opposites[scheme[index(face)]] = scheme[index(opposite(face))];
    }
    return opposites;
}

/// Two stickers of one piece have neither the same colour nor opposite ones.
float cheapest_pair(const ColourCosts& a, const ColourCosts& b, const ByFace& opposites) {
    float least = impossible;
    for (int first = 0; first < colour_count; ++first) {
        for (int second = 0; second < colour_count; ++second) {
            if (second != first && std::cmp_not_equal(second, opposites[first])) {
                least = std::min(least, a[first] + b[second]);
            }
        }
    }
    return least;
}

/// Branch and bound. It turns one face after another, and prices each seam once both its faces are
/// placed. Only arrangements whose seams are cheap enough have their pieces read.
class AssemblySearch {
public:
    AssemblySearch(int size, const Costs& costs, FaceOrder face_order, float window)
        : size_(size), costs_(costs), face_order_(face_order), window_(window),
          reader_(size, costs), schemes_(upright_arrangements(has_fixed_centres(size) ? 3 : 2)) {
        std::stable_partition(schemes_.begin(), schemes_.end(),
                              [](const FaceArrangement& upright) { return upright.cost == 0; });
        const Labels labels = balanced_labels(size, costs);
        for (int step = 0; step < 6; ++step) {
            turn_counts_[step] =
                face_order == FaceOrder::Upright ? 1 : distinct_turns(size, labels, step);
            for (int earlier = 0; earlier < step; ++earlier) {
                if (placing_order[earlier] != opposite(placing_order[step])) {
                    seams_[step].push_back(
                        seam_between(size, placing_order[earlier], placing_order[step]));
                }
            }
        }
    }

    Assemblies below(float limit) {
        limit_ = limit;
        found_.clear();
        const std::vector<ByFace> upright{in_order};
        for (const ByFace& order :
             face_order_ == FaceOrder::Upright ? upright : distinct_orders()) {
            arrangement_.photos = order;
            try_schemes();
        }
        const bool has_all_turns = face_order_ == FaceOrder::Upright ||
                                   std::count(turn_counts_.begin(), turn_counts_.end(), 4) == 6;
        return {found_, has_all_turns && !is_spent() && found_.size() < most_readings};
    }

    bool is_spent() const { return tries_ >= most_tries; }

private:
    /// By the seam's step and place in it, and then by the photo and turns of each of its faces.
    using SeamCosts = std::array<std::array<std::array<float, 24 * 24>, 4>, 6>;
    static constexpr float not_priced = -1;

    void try_schemes() {
        for (const FaceArrangement& upright : schemes_) {
            arrangement_.scheme = upright.scheme;
            float cost = arrangement_.cost = upright.cost;
            for (int face = 0; has_fixed_centres(size_) && face < 6; ++face) {
                cost += costs_[centre_sticker(all_faces[arrangement_.photos[face]], size_)]
                              [upright.scheme[face]];
            }
            if (cost < limit_) {
                opposites_ = opposites_in(upright.scheme);
                const auto [entry, is_new] = seam_costs_.try_emplace(opposites_);
                prices_ = &entry->second;
                for (int i = 0; is_new && i < 24; ++i) {
                    (*prices_)[i / 4][i % 4].fill(not_priced);
                }
                place(0, cost);
            }
        }
    }

    void place(int step, float bound) {
        if (step == 6) {
            read_pieces();
            return;
        }
        const int face = index(placing_order[step]);
        for (int turns = 0; turns < turn_counts_[arrangement_.photos[face]]; ++turns) {
            arrangement_.turns[face] = turns;
            float cost = bound;
            for (std::size_t seam = 0; seam < seams_[step].size(); ++seam) {
                cost += seam_cost(step, seam);
            }
            if (cost < limit_ && !is_spent()) {
                place(step + 1, cost);
            }
        }
    }

    float seam_cost(int step, std::size_t number) {
        const Seam& seam = seams_[step][number];
        const auto pose = [&](int face) {
            return 4 * arrangement_.photos[face] + arrangement_.turns[face];
        };
        float& cost = (*prices_)[step][number][24 * pose(seam.faces[0]) + pose(seam.faces[1])];
        if (cost == not_priced) {
            cost = 0;
            for (int i = 0; i < size_; ++i) {
                // A corner's sticker lies beside two seams, so each has half of its cost.
                const float share = i == 0 || i == size_ - 1 ? 0.5F : 1;
                cost +=
                    share * cheapest_pair(costs_[arrangement_.sticker_on(size_, seam.pairs[i][0])],
                                          costs_[arrangement_.sticker_on(size_, seam.pairs[i][1])],
                                          opposites_);
            }
        }
        return cost;
    }

    void read_pieces() {
        ++tries_;
        std::optional<Reading> reading = reader_.read(arrangement_, limit_);
        if (!reading) {
            return;
        }
        // Of equals, those that were found first stay first.
        found_.insert(
            std::upper_bound(found_.begin(), found_.end(), reading->cost,
                             [](float cost, const Reading& other) { return cost < other.cost; }),
            std::move(*reading));
        const float reach = found_.front().cost + window_;
        limit_ = std::min(limit_, reach);
        while (found_.size() > most_readings || found_.back().cost >= reach) {
            found_.pop_back();
        }
        if (found_.size() == most_readings) {
            limit_ = std::min(limit_, found_.back().cost - least_gain);
        }
    }

    int size_;
    const Costs& costs_;
    FaceOrder face_order_;
    float window_;
    PieceReader reader_;
    /// The standard one comes first.
    std::vector<FaceArrangement> schemes_;
    /// By photo.
    std::array<int, 6> turn_counts_{};
    /// Those that each step of `placing_order` completes.
    std::array<std::vector<Seam>, 6> seams_;
    /// By the pairs of opposite colours, which are all that a seam's price takes from the scheme.
    std::map<ByFace, SeamCosts> seam_costs_;

    FaceArrangement arrangement_;
    ByFace opposites_{};
    SeamCosts* prices_ = nullptr;
    float limit_ = 0;
    int tries_ = 0;
    std::vector<Reading> found_;
};

} // namespace

Assemblies assemble(int size, const Costs& costs, FaceOrder face_order, float window, float limit) {
    AssemblySearch search(size, costs, face_order, window);
    Assemblies found;
    for (float step = first_limit; !search.is_spent();) {
        Assemblies next = search.below(std::min(step, limit + window));
        if (!found.readings.empty()) {
            // This pass only widened the list. If it ran out of steps, the last one is better.
            found.is_complete = false;
            return search.is_spent() ? found : next;
        }
        found = std::move(next);
        const bool is_empty = found.readings.empty();
        if (step >= (is_empty ? limit : found.readings[0].cost + window)) {
            break;
        }
        step = is_empty ? 2 * step : found.readings[0].cost + window;
    }
    return found;
}

std::vector<FaceArrangement> legal_assemblies(int size, const Labels& labels) {
    // Any colour scheme costs less than this, and half of one wrong colour costs more.
    constexpr float any_scheme = 10;
    Costs costs(labels.size());
    for (std::size_t i = 0; i < labels.size(); ++i) {
        costs[i].fill(3 * any_scheme);
        costs[i][labels[i]] = 0;
    }
    AssemblySearch search(size, costs, FaceOrder::Shuffled, any_scheme);
    std::vector<FaceArrangement> arrangements;
    for (const Reading& reading : search.below(any_scheme).readings) {
        arrangements.push_back(reading.arrangement);
    }
    return arrangements;
}

} // namespace cubist::vision::big
