#include "cubist/vision/big/verdict.hpp"

#include "cubist/cube/diagnosis.hpp"
#include "cubist/vision/big/glare.hpp"
#include "cubist/vision/colour/verdict.hpp"
#include "cubist/vision/sizes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cubist::vision::big {
namespace {

/// Each sticker needs it, since two centres that change places leave a legal cube.
constexpr auto sure_lead = static_cast<float>(sure_margin);

/// Glare and fingers spoil a few stickers of a face. A row's worth is a grid that has slipped, and
/// this many rows' worth in all are the faces of several cubes.
constexpr int foreign_rows = 2;

class Verdict {
public:
    Verdict(const Evidence& evidence, const Decoding& decoding)
        : evidence_(evidence), decoding_(decoding), size_(evidence.size),
          plain_(cheapest_labels(decoding.fit.costs)), needed_(evidence.stickers()),
          is_stray_(evidence.seen) {
        // Counts that had much to correct may have blamed the wrong sticker, so more is asked of
        // that orbit.
        for (const std::vector<int>& stickers : sticker_orbits(size_)) {
            const float correction =
                std::accumulate(stickers.begin(), stickers.end(), 0.0F,
                                [&](float sum, int sticker) { return sum + strain(sticker); });
            for (const int sticker : stickers) {
                needed_[sticker] = std::max(sure_lead, correction);
            }
        }
        const Appearance& clear = decoding.fit.calibration.appearance;
        const Appearance glaring = evidence.drawn ? clear : under_glare(clear);
        for (const Look& look : evidence.looks) {
            if (compare(evidence, clear, look, plain_[look.sticker]).belief > 0.5 ||
                compare(evidence, glaring, look, plain_[look.sticker]).belief > 0.5) {
                is_stray_[look.sticker] = false;
            }
        }
    }

    Scan scan() const {
        if (count([&](int i) { return strain(i) > overruled_cost; }) >= foreign_rows * size_ &&
            !evidence_.drawn) {
            Scan scan = unsure("the colours do not fit a real cube");
            scan.is_not_one_cube = true;
            return scan;
        }
        if (count([&](int i) { return contradicts(i); }) > 0) {
            return as_illegal().value_or(unsure("the colours do not fit a real cube"));
        }
        if (has_a_misfit_face()) {
            return unsure("some stickers do not look like the cube's colours");
        }
        if (count([&](int i) { return !is_settled(i); }) > 0) {
            return unsure("some colours are too close to tell apart");
        }
        Scan scan = describe(decoding_.labels);
        scan.status = ScanStatus::Sure;
        return scan;
    }

private:
    template <class Test> int count(Test test) const {
        int sum = 0;
        for (int i = 0; i < evidence_.stickers(); ++i) {
            sum += test(i) ? 1 : 0;
        }
        return sum;
    }

    float strain(int sticker) const {
        return decoding_.fit.costs[sticker][decoding_.labels[sticker]];
    }

    bool is_settled(int sticker) const { return decoding_.margins[sticker] >= needed_[sticker]; }
    bool is_misfit(int sticker) const {
        return strain(sticker) > overruled_cost || is_stray_[sticker];
    }

    /// On a photo, a middle sticker may be under a logo, and one that looks white under glare.
    bool contradicts(int sticker) const {
        return evidence_.drawn
                   ? strain(sticker) > overruled_cost
                   : strain(sticker) > contradiction_cost && !is_logo_place(size_, sticker) &&
                         plain_[sticker] != white_label;
    }

    bool has_a_misfit_face() const {
        std::array<int, 6> misfits{};
        for (int i = 0; i < evidence_.stickers(); ++i) {
            misfits[i / (size_ * size_)] += is_misfit(i) ? 1 : 0;
        }
        return *std::max_element(misfits.begin(), misfits.end()) >= (evidence_.drawn ? 1 : size_);
    }

    /// The cube is blamed only if every sticker is clear. On a photo the counts must be right too,
    /// since a finger can look just like an orange sticker.
    std::optional<Scan> as_illegal() const {
        const std::vector<float> own = own_confidence(decoding_.fit.costs, plain_);
        const bool is_clear =
            evidence_.drawn
                ? *std::min_element(own.begin(), own.end()) >= least_confidence
                : equal_shares(decoding_.fit.costs) == plain_ &&
                      cheapest_recolouring(size_, decoding_.fit.costs, plain_) >= sure_lead;
        if (!is_clear) {
            return std::nullopt;
        }
        Scan scan = describe(plain_);
        if (!mark_if_illegal(scan)) {
            return std::nullopt;
        }
        scan.margin = 0;
        for (int facelet = 0; facelet < scan.colours.count(); ++facelet) {
            scan.confidence[facelet] = own[decoding_.arrangement.sticker_on(size_, facelet)];
        }
        return scan;
    }

    Scan unsure(const std::string& cause) const {
        Scan scan = describe(decoding_.labels);
        scan.status = ScanStatus::Unsure;
        scan.candidates.push_back({scan.colours, {}});
        std::string text = "the reading is unsure: ";
        text += evidence_.brightest < dark_level ? "the pictures are too dark" : cause;
        if (scan.doubtful.size() > most_named_stickers) {
            text += "; " + std::to_string(scan.doubtful.size()) + " stickers are in doubt";
        } else if (!scan.doubtful.empty()) {
            text += "; check " + sticker_names(size_, scan.doubtful);
        }
        scan.error = Error(ErrorCode::UnsureScan, text, {.stickers = scan.doubtful});
        return scan;
    }

    Scan describe(const Labels& labels) const {
        Scan scan;
        scan.colours = decoding_.arrangement.paint(size_, labels);
        scan.confidence.clear();
        for (int facelet = 0; facelet < scan.colours.count(); ++facelet) {
            const int sticker = decoding_.arrangement.sticker_on(size_, facelet);
            const float lead = decoding_.margins[sticker] - (needed_[sticker] - sure_lead);
            scan.confidence.push_back(1 / (1 + std::exp(-std::max(lead, 0.0F))));
            if (!is_settled(sticker) || is_misfit(sticker)) {
                scan.doubtful.push_back(facelet);
            }
        }
        scan.margin = *std::min_element(decoding_.margins.begin(), decoding_.margins.end());
        scan.palette = swatches(evidence_, labels);
        return scan;
    }

    const Evidence& evidence_;
    const Decoding& decoding_;
    int size_;
    /// Each sticker's colour as it looks.
    Labels plain_;
    /// The margin that each sticker needs.
    std::vector<float> needed_;
    /// Whether a sticker fits no colour at all.
    std::vector<bool> is_stray_;
};

} // namespace

Scan judge_decoding(const Evidence& evidence, const Decoding& decoding) {
    return Verdict(evidence, decoding).scan();
}

} // namespace cubist::vision::big
