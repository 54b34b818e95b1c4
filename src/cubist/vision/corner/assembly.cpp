#include "cubist/vision/corner/assembly.hpp"

#include "cubist/cube/inspection.hpp"
#include "cubist/vision/arrangement.hpp"
#include "cubist/vision/colour/fitting.hpp"
#include "cubist/vision/colour/verdict.hpp"

#include <algorithm>
#include <numeric>

namespace cubist::vision::corner {
namespace {

/// Each placement is tried in every colour scheme. With more, it is quicker to search all orders
/// and rotations, and to check the result against the placements afterwards.
constexpr std::size_t most_listed_placements = 48;
/// In nats. Where every cube overrules the colours by more, its rivals may take minutes to find.
constexpr float hopeless_strain = 40;
/// A sure reading seldom has more.
constexpr float promising_strain = 15;
/// The search for rivals grows steeply with the stickers that could be of several colours, and a
/// cube with a greater share of those is seldom sure.
constexpr double most_unclear_share = 0.25;
constexpr float clear_confidence = 0.9F;
/// A colour covers a sixth of a cube, or a third if its neighbour is mistaken for it. Faces with
/// far more pass for six colours that all look alike, and countless cubes are then level.
constexpr double most_share_of_one_colour = 0.4;
constexpr double most_share_of_two_colours = 0.7;

/// Each look has a light of its own, and fitting those takes time with the cube of their number.
/// Four stickers say so little of a light that the fit of many such looks may not settle.
int most_looks_at_a_face(int size, Effort effort) {
    return size == 3 && effort == Effort::Thorough ? 4 : 2;
}

Evidence evidence_from(int size, std::span<const FaceLook> looks, const Layout& layout,
                       Effort effort) {
    std::vector<int> clearest(looks.size());
    std::iota(clearest.begin(), clearest.end(), 0);
    std::stable_sort(clearest.begin(), clearest.end(),
                     [&](int a, int b) { return looks[a].quality > looks[b].quality; });
    std::vector<Observation> observations;
    std::array<int, 6> counts{};
    for (const int look : clearest) {
        const auto [face, turns] = layout.identities[look];
        const int cells = ++counts[face] <= most_looks_at_a_face(size, effort) ? size * size : 0;
        for (int cell = 0; cell < cells; ++cell) {
            observations.push_back({face * size * size + cell,
                                    looks[look].stickers[cell_before_turns(size, cell, turns)],
                                    look});
        }
    }
    return {size, observations, false};
}

std::vector<FaceArrangement> in_all_schemes(int size, std::span<const FaceArrangement> places) {
    std::vector<FaceArrangement> all;
    for (const FaceArrangement& coloured : upright_arrangements(size)) {
        for (const FaceArrangement& place : places) {
            all.push_back({place.photos, place.turns, coloured.scheme, coloured.cost});
        }
    }
    return all;
}

/// Each face's colours as its first look alone suggests, with '?' for hidden stickers. The first
/// look is the one that the others are turned to.
std::string guessed_letters(std::span<const FaceLook> looks, const Layout& layout) {
    std::string letters;
    for (int look = 0, face = 0; look < std::ssize(looks); ++look) {
        if (layout.identities[look].face == face) {
            letters += guess_colours(looks[look].stickers);
            ++face;
        }
    }
    return letters;
}

bool has_too_few_colours(const std::string& letters) {
    std::array<double, colour_count> counts{};
    std::transform(colour_letters.begin(), colour_letters.end(), counts.begin(),
                   [&](char letter) { return std::count(letters.begin(), letters.end(), letter); });
    std::sort(counts.rbegin(), counts.rend());
    const double all = std::accumulate(counts.begin(), counts.end(), 0.0);
    return counts[0] > most_share_of_one_colour * all ||
           counts[0] + counts[1] > most_share_of_two_colours * all;
}

/// Without arrangements, it asks only whether each colour could be as common as it must be.
bool may_be_a_cube(Explainer& explainer, std::span<const FaceArrangement> arrangements) {
    const std::vector<const Explanation*> clusters = find_clusters(explainer);
    return std::any_of(clusters.begin(), clusters.end(), [&](const Explanation* cluster) {
        return cost_of(cluster->costs, cluster->labels) < hopeless_strain &&
               (arrangements.empty() ||
                cheapest_reading(explainer.evidence().size, cluster->costs, arrangements,
                                 Rules::AnyAssembly, hopeless_strain));
    });
}

/// Without arrangements, the likeliest colours must make a cube just as they are.
bool may_be_sure(Explainer& explainer, std::span<const FaceArrangement> arrangements) {
    const int size = explainer.evidence().size;
    const auto& [labels, calibration, costs] = *find_clusters(explainer).front();
    const std::vector<float> confidence = own_confidence(costs, labels);
    const double unclear = std::count_if(confidence.begin(), confidence.end(),
                                         [](float chance) { return chance < clear_confidence; });
    if (cost_of(costs, labels) > promising_strain || unclear > most_unclear_share * labels.size()) {
        return false;
    }
    return arrangements.empty()
               ? !exact_arrangements(size, labels, Rules::AnyAssembly).empty()
               : cheapest_reading(size, costs, arrangements, Rules::AnyAssembly, promising_strain)
                     .has_value();
}

void add_legal_cubes(int size, const Labels& labels, std::span<const FaceArrangement> places,
                     std::vector<AssembledCube>& cubes) {
    const auto first = std::ssize(cubes);
    for (FaceArrangement place : places) {
        if (const Inspection inspection = inspect(place.paint(size, labels)); !inspection.fault) {
            place.scheme = numbers_of(inspection.scheme);
            place.cost = scheme_cost(place.scheme);
            cubes.push_back({held_as_usual(size, place), labels});
        }
    }
    std::stable_sort(cubes.begin() + first, cubes.end(), [](const auto& a, const auto& b) {
        return a.arrangement.cost < b.arrangement.cost;
    });
}

} // namespace

std::optional<Assembly> assemble(int size, std::span<const FaceLook> looks, const Layout& layout,
                                 Effort effort) {
    if (has_too_few_colours(guessed_letters(looks, layout))) {
        return std::nullopt;
    }
    const Evidence evidence = evidence_from(size, looks, layout, effort);
    const std::vector<FaceArrangement> places = placements(looks, layout);
    const bool is_listed = places.size() <= most_listed_placements;
    std::vector<FaceArrangement> listed =
        is_listed ? in_all_schemes(size, places) : std::vector<FaceArrangement>();
    Explainer explainer(evidence);
    if (evidence.looks.empty() ||
        !(effort == Effort::Quick ? may_be_sure : may_be_a_cube)(explainer, listed)) {
        return std::nullopt;
    }
    Findings findings = infer(explainer, std::move(listed));
    Assembly result{.layout = layout, .strain = -findings.plain_deficit};
    add_legal_cubes(size, findings.best.labels, places, result.cubes);
    if (!result.cubes.empty()) {
        findings.best.arrangement = result.cubes[0].arrangement;
    }
    findings.assembly.arrangement = held_as_usual(size, findings.assembly.arrangement);
    result.scan = judge(evidence, findings);
    const bool is_illegal = result.scan.status == ScanStatus::Illegal;
    if ((result.cubes.empty() && !is_illegal) ||
        (!result.scan.is_sure() && is_far_from_any_cube(evidence, findings))) {
        return std::nullopt;
    }
    result.arrangement = is_illegal ? findings.assembly.arrangement : findings.best.arrangement;
    for (std::size_t rival = 1; rival < result.scan.candidates.size(); ++rival) {
        add_legal_cubes(size, findings.rivals[rival - 1].labels, places, result.cubes);
    }
    result.scan.candidates.clear();
    return result;
}

Assembly read_as_seen(int size, std::span<const FaceLook> looks, const Layout& layout,
                      Effort effort) {
    Assembly result{layout, Scan::nothing("", size), placements(looks, layout, 1).at(0)};
    const Evidence evidence = evidence_from(size, looks, layout, effort);
    if (evidence.looks.empty()) {
        return result;
    }
    const std::string letters = guessed_letters(looks, layout);
    Labels guesses(evidence.stickers());
    for (std::uint8_t label = 0; label < colour_count; ++label) {
        for (std::size_t i = 0; i < letters.size(); ++i) {
            guesses[i] = letters[i] == colour_letters[label] ? label : guesses[i];
        }
    }
    Explainer explainer(evidence);
    const Explanation& plain = explainer.settle(explainer.explain(guesses).costs, cheapest_labels);
    const std::vector<float> confidence = own_confidence(plain.costs, plain.labels);
    Scan& scan = result.scan;
    for (int facelet = 0; facelet < evidence.stickers(); ++facelet) {
        if (const int sticker = result.arrangement.sticker_on(size, facelet);
            evidence.seen[sticker]) {
            scan.colours[facelet] = colour_letters[plain.labels[sticker]];
            scan.confidence[facelet] = confidence[sticker];
            if (confidence[sticker] < least_confidence) {
                scan.doubtful.push_back(facelet);
            }
        }
    }
    scan.palette = swatches(evidence, plain.labels);
    return result;
}

} // namespace cubist::vision::corner
