#include "cubist/vision/colour/inference.hpp"

#include "cubist/vision/colour/arrangement_search.hpp"
#include "cubist/vision/colour/fitting.hpp"

#include <algorithm>

namespace cubist::vision {
namespace {

/// Rivals this close under the best cube's calibration may draw level under their own.
constexpr float rival_window = 18;
constexpr std::size_t most_refitted_rivals = 8;
constexpr float arrangement_window = 12;
constexpr std::size_t most_arrangements = 200;
/// Where more arrangements than that are about level, the list rules out no rival, and a few will
/// do.
constexpr float level_arrangements = 3;
constexpr std::size_t few_arrangements = 8;
constexpr int most_rounds = 3;
/// Photos whose best cube overrules their colours by this much are not one cube. Its rivals are
/// of no use, and take seconds to find.
constexpr float hopeless_cost = 40;
/// Clusters this much less likely than the best are not worth a search of all arrangements.
constexpr double cluster_window = 15;

class Inference {
public:
    Inference(Explainer& explainer, std::vector<FaceArrangement> arrangements)
        : evidence_(explainer.evidence()), explainer_(explainer), shuffled_(arrangements.empty()),
          names_matter_(arrangements.size() == 1 && evidence_.size == 3),
          arrangements_(std::move(arrangements)) {}

    Findings run() {
        const std::vector<const Explanation*> clusters = find_clusters(explainer_);
        for (const Explanation* start : clusters) {
            if (shuffled_ &&
                start->calibration.surprise < clusters[0]->calibration.surprise + cluster_window) {
                list_arrangements(start->costs, impossible, arrangement_window / 2);
            }
            climb(start->costs);
        }
        // A rival may turn out better than the best, and then has rivals of its own.
        std::vector<Reading> rivals;
        Labels challenged;
        const int rounds = is_hopeless(best()) ? 0 : most_rounds;
        for (int round = 0; round < rounds && challenged != best().labels; ++round) {
            challenged = best().labels;
            rivals = challenge(best());
        }
        cutoff_ = challenged == best().labels ? cutoff_ : 0;
        return findings(rivals, *clusters[0]);
    }

private:
    double surprise(const Reading& reading) {
        return explainer_.explain(reading.labels).calibration.surprise + reading.arrangement.cost;
    }

    bool is_hopeless(const Reading& reading) {
        return shuffled_ &&
               cost_of(explainer_.explain(reading.labels).costs, reading.labels) > hopeless_cost;
    }

    Reading best() {
        return *std::min_element(tried_.begin(), tried_.end(), [&](const auto& a, const auto& b) {
            return surprise(a) < surprise(b);
        });
    }

    void list_arrangements(const Costs& costs, float limit, float window) {
        Shortlist shortlist =
            shortlist_arrangements(evidence_.size, costs, limit, window, most_arrangements);
        cutoff_ = shortlist.cutoff;
        const bool is_cut_short = shortlist.arrangements.size() == most_arrangements;
        if (is_cut_short && cutoff_ < shortlist.least + level_arrangements) {
            shortlist.arrangements.resize(few_arrangements);
            cutoff_ = shortlist.least;
        }
        if (!shortlist.arrangements.empty()) {
            arrangements_ = std::move(shortlist.arrangements);
        }
        if (is_cut_short) {
            put_exact_arrangements_first(costs);
        }
    }

    /// The plain faces of a nearly solved cube show real pieces in thousands of arrangements, but
    /// mostly with some piece twice. A list that was cut short may lack those that make a cube.
    void put_exact_arrangements_first(const Costs& costs) {
        const Labels labels = balanced_labels(evidence_.size, costs);
        std::vector<FaceArrangement> exact =
            exact_arrangements(evidence_.size, labels, Rules::Legal);
        if (exact.empty()) {
            exact = exact_arrangements(evidence_.size, labels, Rules::AnyAssembly);
        }
        // They all give the same colours, so the most usual one is enough.
        if (!exact.empty()) {
            arrangements_.insert(arrangements_.begin(), exact.front());
        }
    }

    void climb(const Costs& start) {
        explainer_.settle(start, [&](const Costs& costs) {
            tried_.push_back(cheapest_reading(evidence_.size, costs, arrangements_).value());
            return tried_.back().labels;
        });
    }

    /// Tries the nearest rivals under calibrations of their own, and returns the others. Their
    /// costs are what they exceed the champion's by.
    std::vector<Reading> challenge(Reading champion) {
        const Costs& costs = explainer_.explain(champion.labels).costs;
        champion.cost = cost_of(costs, champion.labels) + champion.arrangement.cost;
        if (shuffled_) {
            list_arrangements(costs, champion.cost + arrangement_window, impossible);
            cutoff_ -= champion.cost;
            climb(costs);
            if (cutoff_ < level_arrangements && arrangements_.size() > few_arrangements) {
                arrangements_.resize(few_arrangements);
                arrangements_.push_back(champion.arrangement);
                cutoff_ = 0;
            }
            // However many arrangements were left out, a rival in one must recolour some stickers.
            const float recolouring = cheapest_recolouring(evidence_.size, costs, champion.labels) -
                                      champion.arrangement.cost;
            cutoff_ = std::max(cutoff_, std::min(recolouring, arrangement_window));
        }
        std::vector<Reading> rest;
        std::size_t refitted = 0;
        for (Reading& rival :
             rival_readings(evidence_.size, costs, arrangements_, champion, rival_window)) {
            rival.cost -= champion.cost;
            const bool refit =
                refitted == 0 || (refitted < most_refitted_rivals && rival.cost < rival_window);
            refitted += refit ? 1 : 0;
            (refit ? tried_ : rest).push_back(rival);
        }
        return rest;
    }

    bool is_same_cube(const Labels& a, const Labels& b) const {
        return names_matter_ ? a == b : same_but_for_names(a, b);
    }

    std::vector<Hypothesis> ranked(const Reading& winner, const std::vector<Reading>& unfitted) {
        std::vector<Hypothesis> all;
        all.reserve(tried_.size());
        for (const Reading& reading : tried_) {
            all.push_back(
                {reading.arrangement, reading.labels, surprise(reading) - surprise(winner)});
        }
        for (const Reading& reading : unfitted) {
            all.push_back({reading.arrangement, reading.labels, std::max(0.0F, reading.cost)});
        }
        std::stable_sort(all.begin(), all.end(),
                         [](const auto& a, const auto& b) { return a.deficit < b.deficit; });
        std::vector<Hypothesis> rivals;
        for (const Hypothesis& one : all) {
            const auto repeats = [&](const auto& other) {
                return is_same_cube(one.labels, other.labels);
            };
            if (!repeats(winner) && std::none_of(rivals.begin(), rivals.end(), repeats)) {
                rivals.push_back(one);
            }
        }
        return rivals;
    }

    std::vector<int> strays(const Explanation& explanation) const {
        std::vector<bool> is_stray = evidence_.seen;
        for (const Look& look : evidence_.looks) {
            for (int colour = 0; colour < colour_count; ++colour) {
                if (compare(evidence_, explanation.calibration.appearance, look, colour).belief >
                    0.5) {
                    is_stray[look.sticker] = false;
                }
            }
        }
        std::vector<int> stickers;
        for (int i = 0; i < evidence_.stickers(); ++i) {
            if (is_stray[i]) {
                stickers.push_back(i);
            }
        }
        return stickers;
    }

    Findings findings(const std::vector<Reading>& unfitted, const Explanation& clusters) {
        const Reading winner = best();
        const Explanation& explanation = explainer_.explain(winner.labels);
        Findings result;
        result.best = {winner.arrangement, winner.labels, 0};
        result.rivals = ranked(winner, unfitted);
        result.margin =
            std::min<double>(result.rivals.empty() ? 0 : result.rivals[0].deficit, cutoff_);
        result.margin = std::max(result.margin, 0.0);
        result.costs = explanation.costs;
        result.strays = strays(explanation);

        // The winner's calibration has bent to fit the rules, so the plain view starts afresh too.
        const Explanation& near = explainer_.settle(explanation.costs, cheapest_labels);
        const Explanation& afresh = explainer_.settle(clusters.costs, cheapest_labels);
        const bool is_other = afresh.calibration.surprise < near.calibration.surprise &&
                              !same_but_for_names(afresh.labels, near.labels);
        result.plain = is_other ? afresh : near;
        result.plain_deficit = result.plain.calibration.surprise - explanation.calibration.surprise;
        const Reading assembly =
            cheapest_reading(evidence_.size, result.plain.costs, arrangements_, Rules::AnyAssembly)
                .value();
        result.assembly = {assembly.arrangement, assembly.labels,
                           surprise(assembly) - surprise(winner)};
        return result;
    }

    const Evidence& evidence_;
    Explainer& explainer_;
    bool shuffled_;
    /// With a given scheme, renaming the colours makes another cube.
    bool names_matter_;
    std::vector<FaceArrangement> arrangements_;
    float cutoff_ = impossible;
    std::vector<Reading> tried_;
};

} // namespace

Findings infer(const Evidence& evidence, std::vector<FaceArrangement> arrangements) {
    Explainer explainer(evidence);
    return infer(explainer, std::move(arrangements));
}

Findings infer(Explainer& explainer, std::vector<FaceArrangement> arrangements) {
    return Inference(explainer, std::move(arrangements)).run();
}

} // namespace cubist::vision
