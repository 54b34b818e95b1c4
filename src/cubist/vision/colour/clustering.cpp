#include "cubist/vision/colour/clustering.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

/// Each light is taken to be as bright as its brightest look says.
Appearance with_own_exposures(const Evidence& evidence, Appearance appearance) {
    std::vector<double> peaks(evidence.lights, 1);
    for (const Look& look : evidence.looks) {
        peaks[look.light] =
            std::max({peaks[look.light], look.colour.r, look.colour.g, look.colour.b});
    }
    double mean_log = 0;
    for (const double peak : peaks) {
        mean_log += std::log(peak) / evidence.lights;
    }
    for (int light = 0; light < evidence.lights; ++light) {
        appearance.lights[light][0] += std::log(peaks[light]) - mean_log;
    }
    return appearance;
}

/// The letter for each of six colours, by the best assignment to the usual palette.
Labels names_for(const Evidence& evidence, const Palette& colours) {
    Costs costs(colour_count);
    for (int i = 0; i < colour_count; ++i) {
        for (int name = 0; name < colour_count; ++name) {
            costs[i][name] =
                static_cast<float>(drift_cost(evidence, name, colours[i] - usual_palette[name]));
        }
    }
    return equal_shares(costs);
}

Appearance with_palette(const Evidence& evidence, Appearance appearance, const Palette& colours) {
    const Labels names = names_for(evidence, colours);
    for (int i = 0; i < colour_count; ++i) {
        appearance.drift[names[i]] = colours[i] - usual_palette[names[i]];
    }
    return appearance;
}

std::optional<Palette> centre_colours(const Evidence& evidence, const Appearance& appearance) {
    Palette colours{};
    unsigned found = 0;
    for (const Look& look : evidence.looks) {
        if (evidence.size == 3 && look.sticker % 9 == 4) {
            colours[look.sticker / 9] = without_light(look.colour, appearance.lights[look.light]);
            found |= 1U << look.sticker / 9;
        }
    }
    return found == 0b111111 ? std::optional(colours) : std::nullopt;
}

/// Six looks that lie far from one another. This assumes nothing about the palette.
Palette scattered_colours(const Evidence& evidence, const Appearance& appearance) {
    std::vector<Triple> colours;
    colours.reserve(evidence.looks.size());
    for (const Look& look : evidence.looks) {
        colours.push_back(without_light(look.colour, appearance.lights[look.light]));
    }
    // Each is the look that most reduces the distances to the nearest so far.
    std::vector<double> distances(colours.size(), 150);
    Palette chosen{};
    for (Triple& next : chosen) {
        double least = impossible;
        std::vector<double> least_distances;
        for (const Triple& colour : colours) {
            std::vector<double> nearer = distances;
            double sum = 0;
            for (std::size_t i = 0; i < colours.size(); ++i) {
                nearer[i] =
                    std::min(nearer[i], std::sqrt(dot(colours[i] - colour, colours[i] - colour)));
                sum += nearer[i];
            }
            if (sum < least) {
                least = sum;
                least_distances = std::move(nearer);
                next = colour;
            }
        }
        distances = least_distances;
    }
    return chosen;
}

std::vector<Appearance> starting_points(const Evidence& evidence) {
    const Appearance even = first_impression(evidence);
    const Appearance uneven = with_own_exposures(evidence, even);
    std::vector<Appearance> starts{even, uneven};
    if (!evidence.has_references) {
        starts.push_back(with_palette(evidence, even, scattered_colours(evidence, even)));
        starts.push_back(with_palette(evidence, uneven, scattered_colours(evidence, uneven)));
        if (const std::optional<Palette> centres = centre_colours(evidence, even)) {
            starts.push_back(with_palette(evidence, even, *centres));
        }
    }
    return starts;
}

/// The same clusters, under the names that suit them best.
Labels renamed(const Evidence& evidence, Labels labels) {
    Palette colours = mean_colours(evidence, labels);
    const Light light = first_impression(evidence).lights[0];
    for (Triple& colour : colours) {
        colour = without_light(colour, light);
    }
    const Labels names = names_for(evidence, colours);
    for (std::uint8_t& label : labels) {
        label = names[label];
    }
    return labels;
}

} // namespace

const Explanation& Explainer::explain(const Labels& labels) {
    for (const Explanation& known : known_) {
        if (known.labels == labels) {
            return known;
        }
    }
    const Calibration calibration = calibrate(evidence_, labels);
    known_.push_back({labels, calibration, colour_costs(evidence_, calibration.appearance)});
    return known_.back();
}

const Explanation& Explainer::settle(const Costs& start,
                                     const std::function<Labels(const Costs&)>& label) {
    const Explanation* current = &explain(label(start));
    while (true) {
        const Explanation& next = explain(label(current->costs));
        if (!(next.calibration.surprise < current->calibration.surprise)) {
            return *current;
        }
        current = &next;
    }
}

std::vector<const Explanation*> find_clusters(Explainer& explainer) {
    const Evidence& evidence = explainer.evidence();
    const auto balanced = [&](const Costs& costs) { return balanced_labels(evidence.size, costs); };
    std::vector<const Explanation*> found;
    for (const Appearance& start : starting_points(evidence)) {
        const Explanation* settled = &explainer.settle(colour_costs(evidence, start), balanced);
        const Explanation& other = explainer.explain(renamed(evidence, settled->labels));
        if (other.calibration.surprise < settled->calibration.surprise) {
            settled = &other;
        }
        if (std::find(found.begin(), found.end(), settled) == found.end()) {
            found.push_back(settled);
        }
    }
    std::stable_sort(found.begin(), found.end(), [](const Explanation* a, const Explanation* b) {
        return a->calibration.surprise < b->calibration.surprise;
    });
    return found;
}

Palette mean_colours(const Evidence& evidence, const Labels& labels) {
    Palette means = usual_palette;
    std::array<double, colour_count> weights{};
    for (const Look& look : evidence.looks) {
        const int colour = labels[look.sticker];
        weights[colour] += look.weight;
        means[colour] =
            means[colour] + look.weight / weights[colour] * (look.colour - means[colour]);
    }
    return means;
}

} // namespace cubist::vision
