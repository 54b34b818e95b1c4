#include "cubist/vision/hand/memory.hpp"

#include "cubist/vision/colour/appearance.hpp"
#include "cubist/vision/corner/matching.hpp"

#include <algorithm>

namespace cubist::vision::hand {
namespace {

/// A face counts once this many frames have shown it, since one blurred frame can show anything.
constexpr int least_frames_of_a_face = 2;
/// Only looks this good can show that a layer was turned. A poorer one may be a row off.
constexpr float telling_merit = 0.45F;
/// Fingers may hide most of a layer that was turned. If what is left differs for this many frames,
/// the new look replaces the old one, however good that was.
constexpr int disputes_that_win = 3;
/// With a row under the fingers, a 3x3x3 passes for a 2x2x2, but hardly ever the other way round.
constexpr int votes_of_a_3x3 = 4;
/// A sticker of another look replaces one of the best look only if it weighs this much more, as it
/// was seen in another light.
constexpr float patch_advantage = 0.3F;
/// Over all tracks. It bounds the time of a reading when the cube is lost again and again.
constexpr std::size_t most_known_faces = 18;

/// Replaces the poor stickers of `base` by those of `other`, brought into its light. False if there
/// were none.
bool patch(FaceSamples& base, const FaceSamples& other) {
    Triple base_sum = grey(1);
    Triple other_sum = grey(1);
    for (std::size_t i = 0; i < base.size(); ++i) {
        const double weight = base[i].weight * other[i].weight;
        base_sum = base_sum + weight * triple(base[i].colour);
        other_sum = other_sum + weight * triple(other[i].colour);
    }
    bool has_changed = false;
    for (std::size_t i = 0; i < base.size(); ++i) {
        if (other[i].weight > base[i].weight + patch_advantage) {
            base[i] = {rgb_of(mean(base_sum) / mean(other_sum) * triple(other[i].colour)),
                       other[i].weight};
            has_changed = true;
        }
    }
    return has_changed;
}

} // namespace

bool Memory::contradicts(const TrackedFrame& frame) const {
    int conflicts = 0;
    for (const KnownFace& known : faces_) {
        for (const TrackedFace& now : frame.faces) {
            if (known.track == frame.track && known.face == now.face &&
                known.frames >= least_frames_of_a_face &&
                std::min(known.merit, now.merit) > telling_merit) {
                conflicts += corner::match_faces(known.size, known.stickers, now.found.stickers, 0)
                                 .conflicts;
            }
        }
    }
    return conflicts >= conflicts_of_a_turn;
}

bool Memory::add(const TrackedFrame& frame, double seconds) {
    std::erase_if(faces_, [&](const KnownFace& known) {
        return known.track < frame.track && known.frames < least_frames_of_a_face;
    });
    bool is_news = false;
    for (const TrackedFace& now : frame.faces) {
        auto known = std::find_if(faces_.begin(), faces_.end(), [&](const KnownFace& one) {
            return one.track == frame.track && one.face == now.face;
        });
        if (known == faces_.end()) {
            known = faces_.insert(
                known, {frame.track, now.face, now.found.size, now.found.stickers, now.merit});
        }
        FaceSamples other = now.found.stickers;
        const corner::Match match = corner::match_faces(known->size, known->stickers, other, 0);
        known->disputes = match.conflicts > 0 ? known->disputes + 1 : 0;
        const bool is_better = known->disputes == disputes_that_win ||
                               (known->disputes == 0 && now.merit > known->merit);
        if (is_better) {
            std::swap(known->stickers, other);
            known->merit = now.merit;
            known->disputes = 0;
        }
        const bool is_patched =
            match.odds > 0 && match.conflicts == 0 && patch(known->stickers, other);
        known->last_seen = seconds;
        ++known->frames;
        is_news = is_news || known->frames == least_frames_of_a_face ||
                  (known->frames > least_frames_of_a_face && (is_better || is_patched));
    }
    while (faces_.size() > most_known_faces) {
        forget_stalest_face();
    }
    return is_news;
}

bool Memory::is_disputed(double since) const {
    return std::any_of(faces_.begin(), faces_.end(), [&](const KnownFace& known) {
        return known.disputes > 0 && known.last_seen >= since;
    });
}

void Memory::forget_stalest_face() {
    if (!faces_.empty()) {
        faces_.erase(
            std::min_element(faces_.begin(), faces_.end(), [](const auto& a, const auto& b) {
                return a.last_seen < b.last_seen;
            }));
    }
}

void Memory::forget_track(int track) {
    std::erase_if(faces_, [&](const KnownFace& known) { return known.track == track; });
}

int Memory::size() const {
    int lead_of_3x3 = 0;
    for (const KnownFace& known : faces_) {
        lead_of_3x3 += known.size == 3 ? votes_of_a_3x3 * known.frames : -known.frames;
    }
    return lead_of_3x3 >= 0 ? 3 : 2;
}

std::vector<corner::FaceLook> Memory::looks() const {
    std::vector<corner::FaceLook> all;
    const int likeliest_size = size();
    for (const KnownFace& known : faces_) {
        if (known.size == likeliest_size && known.frames >= least_frames_of_a_face) {
            all.push_back({known.track, known.face, known.stickers, known.merit});
        }
    }
    std::vector<corner::FaceLook> sorted = all;
    const auto faces_with = [&](const corner::FaceLook& look) {
        return std::count_if(all.begin(), all.end(),
                             [&](const auto& other) { return other.photo == look.photo; });
    };
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const auto& a, const auto& b) { return faces_with(a) > faces_with(b); });
    return sorted;
}

} // namespace cubist::vision::hand
