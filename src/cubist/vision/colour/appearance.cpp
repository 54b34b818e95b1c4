#include "cubist/vision/colour/appearance.hpp"

#include "cubist/vision/sizes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace cubist::vision {
namespace {

/// Errors follow Student's distribution, whose tails are as heavy as those of real photos.
constexpr double degrees_of_freedom = 5;
/// Its density at the mode, in three dimensions and for a unit covariance.
constexpr double peak_density = 0.0725;
/// What rounding and compression leave, however good the picture is.
constexpr double least_variance = 2;
/// The variance of shade and reflection between a patch and the average of the others.
constexpr double variance_between_patches = 0.04;
constexpr Triple full_reflection = grey(240);

/// A camera's response bends at the top, and is flat where a channel is burnt out.
struct Response {
    Triple value;
    Triple slope;
};

Response respond(Triple light) {
    constexpr double bend = 220;
    constexpr double headroom = 38;
    Response response{light, grey(1)};
    for (const auto channel : {&Triple::r, &Triple::g, &Triple::b}) {
        if (const double over = (light.*channel - bend) / headroom; over > 0) {
            const double squeeze = 1 / std::sqrt(1 + over * over);
            response.value.*channel = bend + headroom * over * squeeze;
            // A chord's slope, not the tangent's: noise reaches back below the bend.
            response.slope.*channel = squeeze;
        }
    }
    return response;
}

/// Something that is no sticker has any colour, or else it is the white of glare.
double stray_density(const Evidence& evidence, Triple colour) {
    const double range = std::max(evidence.brightest, 16.0);
    const bool could_be_glare =
        !evidence.drawn && std::min({colour.r, colour.g, colour.b}) > 0.85 * range;
    return (could_be_glare ? 100 : 0.7) / (range * range * range);
}

/// The mean of each colour's references, where there are any.
std::array<std::optional<Triple>, colour_count> mean_references(std::span<const Observation> all) {
    std::array<std::optional<Triple>, colour_count> means;
    for (int colour = 0; colour < colour_count; ++colour) {
        Triple sum;
        int count = 0;
        for (const Observation& observation : all) {
            if (const std::optional<Lab>& reference = observation.references[colour]) {
                sum = sum + triple(to_rgb(*reference));
                means[colour] = 1.0 / ++count * sum;
            }
        }
    }
    return means;
}

/// The lights in which nothing rises above a sensor's noise, though much does in others.
std::set<int> unlit(std::span<const Observation> observations) {
    constexpr float noise_level = 24;
    std::map<int, float> peaks;
    float brightest = 0;
    for (const auto& [facelet, sample, light, references] : observations) {
        if (!sample.is_hidden()) {
            peaks[light] =
                std::max({peaks[light], sample.colour.r, sample.colour.g, sample.colour.b});
            brightest = std::max(brightest, peaks[light]);
        }
    }
    std::set<int> lights;
    for (const auto& [light, peak] : peaks) {
        if (peak < std::min(noise_level, brightest / 4)) {
            lights.insert(light);
        }
    }
    return lights;
}

void check(const Observation& observation, int stickers) {
    if (observation.facelet < 0 || observation.facelet >= stickers) {
        throw Error(ErrorCode::InvalidArgument,
                    "this cube has no facelet " + std::to_string(observation.facelet));
    }
    const auto [r, g, b] = observation.sample.colour;
    bool valid = std::isfinite(r + g + b + observation.sample.weight) && std::min({r, g, b}) >= 0 &&
                 std::max({r, g, b}) < 256;
    for (const std::optional<Lab>& lab : observation.references) {
        valid = valid && (!lab || std::abs(lab->l) + std::abs(lab->a) + std::abs(lab->b) < 1000);
    }
    if (!valid) {
        throw Error(ErrorCode::InvalidArgument, "a measured colour is out of range");
    }
}

} // namespace

Evidence::Evidence(int cube_size, std::span<const Observation> observations, bool is_drawn)
    : size(cube_size), drawn(is_drawn) {
    check_scan_size(size);
    const auto means = mean_references(observations);
    const std::set<int> dark = drawn ? std::set<int>() : unlit(observations);
    std::map<int, int> light_numbers;
    std::vector<int> look_counts(stickers());
    for (const Observation& observation : observations) {
        check(observation, stickers());
        if (observation.sample.is_hidden() || dark.contains(observation.light)) {
            continue;
        }
        Look& look = looks.emplace_back();
        look.observation = static_cast<int>(&observation - observations.data());
        look.sticker = observation.facelet;
        look.light = light_numbers.try_emplace(drawn ? 0 : observation.light, light_numbers.size())
                         .first->second;
        look.colour = triple(observation.sample.colour);
        look.weight = std::clamp<double>(observation.sample.weight, 0.05, 1);
        const bool may_have_logo = is_logo_place(size, look.sticker) && !drawn;
        look.stray_chance = (may_have_logo ? 0.05 : 0.005) + 0.5 * std::pow(1 - look.weight, 2);
        for (int colour = 0; colour < colour_count; ++colour) {
            const std::optional<Lab>& own = observation.references[colour];
            look.expected[colour] =
                own ? triple(to_rgb(*own)) : means[colour].value_or(usual_palette[colour]);
            look.guessed[colour] = !own && means[colour];
        }
        brightest = std::max({brightest, look.colour.r, look.colour.g, look.colour.b});
        ++look_counts[look.sticker];
    }
    say.resize(stickers());
    for (Look& look : looks) {
        look.say = 1 / std::sqrt(look_counts[look.sticker]);
        say[look.sticker] += look.say;
    }
    seen.assign(look_counts.begin(), look_counts.end());
    lights = static_cast<int>(light_numbers.size());
    has_references = std::all_of(means.begin(), means.end(), [](auto& m) { return m.has_value(); });
}

Triple gain_of(const Light& light) {
    const Triple log = light[0] * gain_axes[0] + light[1] * gain_axes[1] + light[2] * gain_axes[2];
    return {std::exp(log.r), std::exp(log.g), std::exp(log.b)};
}

Triple without_light(Triple colour, const Light& light) {
    return gain_of({-light[0], -light[1], -light[2], 0}) * colour;
}

Rgb rgb_of(Triple colour) {
    const auto level = [](double value) {
        return static_cast<float>(std::clamp(value, 0.0, 255.0));
    };
    return {level(colour.r), level(colour.g), level(colour.b)};
}

Comparison compare(const Evidence& evidence, const Appearance& appearance, const Look& look,
                   int colour) {
    const Light& light = appearance.lights[look.light];
    const Triple paint = look.expected[colour] + appearance.drift[colour];
    const Triple hazy = paint + light[haze] * (full_reflection - paint);
    // Shade multiplies the colour and its noise alike, so the model is made linear at about the
    // shade that this look seems to have.
    const Triple unshaded = gain_of(light);
    const double brighter =
        (mean(look.colour) + 5) / (std::max(0.0, mean(respond(unshaded * hazy).value)) + 5);
    const double log_shade = std::log(std::clamp(brighter, 0.3, 3.0)) * appearance.noise[1] /
                             (appearance.noise[1] + 0.01);
    const Triple gain = std::exp(log_shade) * unshaded;
    const Triple lit = gain * hazy;
    const auto [shaded, slope] = respond(lit);
    const Triple shade = slope * lit;
    const Triple predicted = shaded - log_shade * shade;
    const Triple reflection = slope * gain * (full_reflection - paint);

    Comparison result;
    result.error = look.colour - predicted;
    result.by_drift = (1 - light[haze]) * (slope * gain);
    result.by_light = {shade * gain_axes[0], shade * gain_axes[1], shade * gain_axes[2],
                       reflection};
    const std::array<Symmetric, 4> shapes{{{mean(unshaded) * mean(unshaded) * (slope * slope), {}},
                                           Symmetric::outer(shade),
                                           Symmetric::outer(reflection),
                                           {shade * shade, {}}}};
    Symmetric covariance{grey(least_variance), {}};
    for (std::size_t kind = 0; kind < shapes.size(); ++kind) {
        result.spread[kind] = appearance.noise[kind] / look.weight * shapes[kind];
        covariance = covariance + result.spread[kind];
    }
    if (look.guessed[colour]) {
        covariance = covariance + variance_between_patches * (shapes[1] + shapes[2]);
    }
    result.precision = covariance.inverse();

    const double stretch =
        1 + dot(result.error, result.precision * result.error) / degrees_of_freedom;
    // The power is (degrees_of_freedom + 3) / 2.
    const double as_sticker =
        (1 - look.stray_chance) * peak_density /
        (std::sqrt(covariance.determinant()) * stretch * stretch * stretch * stretch);
    const double density = as_sticker + look.stray_chance * stray_density(evidence, look.colour);
    result.cost = -look.say * std::log(density);
    result.belief = as_sticker / density;
    result.pull = look.say * result.belief * (1 + 3 / degrees_of_freedom) / stretch;
    return result;
}

Costs colour_costs(const Evidence& evidence, const Appearance& appearance) {
    Costs costs(evidence.stickers());
    for (const Look& look : evidence.looks) {
        for (int colour = 0; colour < colour_count; ++colour) {
            costs[look.sticker][colour] +=
                static_cast<float>(compare(evidence, appearance, look, colour).cost);
        }
    }
    for (ColourCosts& sticker : costs) {
        const float least = *std::min_element(sticker.begin(), sticker.end());
        for (float& cost : sticker) {
            cost -= least;
        }
    }
    return costs;
}

} // namespace cubist::vision
