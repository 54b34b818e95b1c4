#include "cubist/vision/colour/verdict.hpp"

#include "cubist/cube/diagnosis.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

// All in nats.
/// The rules may correct noise, but not by this much in all.
constexpr double most_correction = 25;
/// Few real cubes are twisted, flipped or swapped, so that needs this much evidence to be
/// suspected,
constexpr double suspected_assembly = 6;
/// and this much to be stated.
constexpr double plain_assembly = 14;

/// Two stickers can be swapped, and one can be misread, but this many are another cube's.
constexpr std::size_t least_foreign_stickers = 3;

constexpr std::size_t most_candidates = 12;

template <class Test> std::vector<int> stickers_where(const Evidence& evidence, Test test) {
    std::vector<int> stickers;
    for (int i = 0; i < evidence.stickers(); ++i) {
        if (test(i)) {
            stickers.push_back(i);
        }
    }
    return stickers;
}

class Judge {
public:
    Judge(const Evidence& evidence, const Findings& findings)
        : evidence_(evidence), findings_(findings), size_(evidence.size) {}

    Scan scan() const {
        if (std::optional<Scan> illegal = as_illegal()) {
            return *illegal;
        }
        Scan scan = describe(findings_.best, confidence());
        scan.margin = static_cast<float>(findings_.margin);
        const std::string objection = why_unsure();
        // Rules that had much to correct may have been bent to noise, so more is asked of them.
        const double needed = std::max(sure_margin, correction());
        if (objection.empty() && findings_.margin >= needed) {
            scan.status = ScanStatus::Sure;
            return scan;
        }
        scan.candidates.push_back({scan.colours, {}});
        for (const Hypothesis& rival : findings_.rivals) {
            if (rival.deficit < needed && scan.candidates.size() < most_candidates) {
                scan.candidates.push_back({rival.arrangement.paint(size_, rival.labels), {}});
            }
        }
        const Error::Details details{.stickers = scan.doubtful};
        if (objection.empty() && only_hidden_stickers_differ()) {
            scan.status = ScanStatus::Ambiguous;
            scan.error =
                Error(ErrorCode::AmbiguousScan,
                      "the stickers that were seen fit several cubes" + advice(scan), details);
        } else {
            scan.status = ScanStatus::Unsure;
            const std::string cause = evidence_.brightest < dark_level ? "the pictures are too dark"
                                      : objection.empty()
                                          ? "some colours are too close to tell apart"
                                          : objection;
            scan.error = Error(ErrorCode::UnsureScan,
                               "the reading is unsure: " + cause + advice(scan), details);
        }
        return scan;
    }

private:
    /// What the best cube's colour costs a sticker for each look, in the view that knows no rules.
    float strain(int sticker) const {
        return findings_.plain.costs[sticker][findings_.best.labels[sticker]] /
               static_cast<float>(std::max(1.0, evidence_.say[sticker]));
    }

    /// On a photo, a centre may be under a logo and a white sticker under glare.
    bool contradicts(int sticker) const {
        if (evidence_.drawn) {
            return strain(sticker) > overruled_cost;
        }
        return strain(sticker) > contradiction_cost && (size_ == 2 || sticker % 9 != 4) &&
               findings_.plain.labels[sticker] != white_label;
    }

    /// How much likelier the stickers' own colours are than the best cube's, for each look.
    double correction() const {
        return -findings_.plain_deficit /
               *std::max_element(evidence_.say.begin(), evidence_.say.end());
    }

    bool has_contradiction() const {
        return !stickers_where(evidence_, [&](int i) { return contradicts(i); }).empty();
    }

    std::optional<Scan> as_illegal() const {
        // In the dark, all colours can clearly be one.
        if (evidence_.brightest < dark_level) {
            return std::nullopt;
        }
        const Explanation& plain = findings_.plain;
        Hypothesis shown = findings_.assembly;
        std::vector<float> confidence = own_confidence(plain.costs, plain.labels);
        const bool is_clear = stickers_where(evidence_, [&](int i) {
                                  return evidence_.seen[i] && confidence[i] < least_confidence;
                              }).empty();
        if (is_clear && has_contradiction()) {
            for (const Look& look : evidence_.looks) {
                shown.labels[look.sticker] = plain.labels[look.sticker];
            }
        } else if (shown.deficit > -plain_assembly ||
                   cost_of(plain.costs, shown.labels) > overruled_cost) {
            return std::nullopt;
        }
        Scan scan = describe(shown, own_confidence(plain.costs, shown.labels));
        return mark_if_illegal(scan) ? std::optional(std::move(scan)) : std::nullopt;
    }

    std::string why_unsure() const {
        if (findings_.assembly.deficit < -suspected_assembly &&
            !is_far_from_any_cube(evidence_, findings_)) {
            return "a piece seems to be twisted, flipped or swapped";
        }
        if (findings_.assembly.deficit < -suspected_assembly || has_contradiction() ||
            correction() > most_correction) {
            return "the colours do not fit a real cube";
        }
        // Many misfits on one face are no accident: it is not where it was looked for.
        std::array<int, 6> misfits{};
        for (int i = 0; i < evidence_.stickers(); ++i) {
            misfits[i / (size_ * size_)] += is_misfit(i) ? 1 : 0;
        }
        const int most = *std::max_element(misfits.begin(), misfits.end());
        return most >= (evidence_.drawn ? 1 : size_)
                   ? "some stickers do not look like the cube's colours"
                   : "";
    }

    bool is_misfit(int sticker) const {
        const std::vector<int>& strays = findings_.strays;
        return strain(sticker) > overruled_cost ||
               std::find(strays.begin(), strays.end(), sticker) != strays.end();
    }

    bool only_hidden_stickers_differ() const {
        const auto differs_where_seen = [&](const Hypothesis& rival) {
            return rival.deficit < sure_margin &&
                   std::any_of(
                       evidence_.looks.begin(), evidence_.looks.end(), [&](const Look& look) {
                           return rival.labels[look.sticker] != findings_.best.labels[look.sticker];
                       });
        };
        const std::vector<Hypothesis>& rivals = findings_.rivals;
        return !rivals.empty() && rivals[0].deficit < sure_margin &&
               std::none_of(rivals.begin(), rivals.end(), differs_where_seen);
    }

    /// Each sticker's share of the odds, among the cubes that were weighed.
    std::vector<float> confidence() const {
        std::vector<float> chances;
        const bool trusts_rules = why_unsure().empty();
        const std::vector<float> own = own_confidence(findings_.plain.costs, findings_.best.labels);
        for (int i = 0; i < evidence_.stickers(); ++i) {
            double agreeing = 1;
            double all = 1;
            for (const Hypothesis& rival : findings_.rivals) {
                all += std::exp(-rival.deficit);
                agreeing +=
                    rival.labels[i] == findings_.best.labels[i] ? std::exp(-rival.deficit) : 0;
            }
            const auto chance = static_cast<float>(agreeing / all);
            chances.push_back(trusts_rules || !evidence_.seen[i] ? chance
                                                                 : std::min(chance, own[i]));
        }
        return chances;
    }

    Scan describe(const Hypothesis& cube, const std::vector<float>& confidence) const {
        Scan scan;
        scan.colours = cube.arrangement.paint(size_, cube.labels);
        scan.confidence.clear();
        for (int facelet = 0; facelet < scan.colours.count(); ++facelet) {
            const int sticker = cube.arrangement.sticker_on(size_, facelet);
            scan.confidence.push_back(confidence[sticker]);
            if (confidence[sticker] < least_confidence || is_misfit(sticker)) {
                scan.doubtful.push_back(facelet);
            }
        }
        scan.palette = swatches(evidence_, cube.labels);
        return scan;
    }

    std::string advice(const Scan& scan) const {
        if (scan.doubtful.size() > most_named_stickers) {
            return "; " + std::to_string(scan.doubtful.size()) + " stickers are in doubt";
        }
        return scan.doubtful.empty() ? "" : "; check " + sticker_names(size_, scan.doubtful);
    }

    const Evidence& evidence_;
    const Findings& findings_;
    int size_;
};

} // namespace

bool mark_if_illegal(Scan& scan) {
    const Inspection inspection = inspect(scan.colours);
    if (!inspection.fault) {
        return false;
    }
    scan.status = ScanStatus::Illegal;
    scan.error = diagnose(scan.colours, inspection);
    scan.doubtful = scan.error->details().stickers;
    return true;
}

Scan judge(const Evidence& evidence, const Findings& findings) {
    return Judge(evidence, findings).scan();
}

bool is_far_from_any_cube(const Evidence& evidence, const Findings& findings) {
    const Explanation& plain = findings.plain;
    const auto is_foreign = [&](int i) {
        return plain.costs[i][findings.assembly.labels[i]] > overruled_cost;
    };
    return findings.assembly.deficit - findings.plain_deficit > most_correction &&
           stickers_where(evidence, is_foreign).size() >= least_foreign_stickers;
}

std::vector<Swatch> swatches(const Evidence& evidence, const Labels& labels) {
    std::vector<Swatch> palette;
    for (const Triple& colour : mean_colours(evidence, labels)) {
        palette.push_back({colour_letters[palette.size()], to_pixel(rgb_of(colour))});
    }
    return palette;
}

std::vector<float> own_confidence(const Costs& costs, const Labels& labels) {
    std::vector<float> chances;
    for (std::size_t i = 0; i < costs.size(); ++i) {
        float all = 0;
        for (const float cost : costs[i]) {
            all += std::exp(-cost);
        }
        chances.push_back(std::exp(-costs[i][labels[i]]) / all);
    }
    return chances;
}

} // namespace cubist::vision
