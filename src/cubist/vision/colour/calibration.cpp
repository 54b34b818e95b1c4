#include "cubist/vision/colour/calibration.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

constexpr double square(double x) { return x * x; }

// What is believed before the picture is seen. Each variance is then estimated from the picture,
// with the belief counting as much as this many measurements.
constexpr double belief_weight = 2;
constexpr Noise usual_noise{square(4), square(0.05), square(0.03), square(0.02)};
constexpr Noise wide_noise{square(14), square(0.2), square(0.15), square(0.06)};
constexpr Light usual_variance_between_lights{square(0.12), square(0.04), square(0.02),
                                              square(0.03)};
constexpr Light variance_between_scans{square(0.7), square(0.2), square(0.1), square(0.15)};
/// Few, so that one colour can be something else altogether, as pink or black.
constexpr double drift_freedom = 3;

/// The surprise of the first steps says little, as strays and variances come into play one by one.
constexpr int warm_up_steps = 4;
constexpr int most_steps = 20;
/// In nats: far less than any margin that matters.
constexpr double settled_change = 0.1;

constexpr int first_light = 3 * colour_count;
constexpr int light_parts = std::tuple_size_v<Light>;

Symmetric drift_precision(const Evidence& evidence, int colour) {
    const Triple usual = usual_palette[colour];
    const Symmetric covariance = Symmetric{grey(square(20)), {}} + Symmetric::outer(0.15 * usual) +
                                 Symmetric::outer(0.12 * (grey(255) - usual));
    return (evidence.has_references ? 16 : 1) * covariance.inverse();
}

double drift_stretch(const Symmetric& precision, Triple drift) {
    return 1 + dot(drift, precision * drift) / drift_freedom;
}

/// The drift from the usual colour, or from its common substitute if that is nearer.
Triple drift_from_nearest(const Evidence& evidence, int colour, Triple drift) {
    constexpr std::array<Triple, 2> black_and_pink{{{30, 30, 30}, {235, 110, 165}}};
    if (evidence.has_references || colour >= std::ssize(black_and_pink)) {
        return drift;
    }
    const Triple other = drift + usual_palette[colour] - black_and_pink[colour];
    return 4 * dot(other, other) < dot(drift, drift) ? other : drift;
}

/// A variance's new estimate, from squares that had `freedom` degrees of freedom.
double estimated(double squares, double freedom, double usual) {
    return (squares + belief_weight * usual) / (std::max(freedom, 0.0) + belief_weight);
}

double variance_cost(double variance, double usual) {
    return belief_weight / 2 * (std::log(variance) + usual / variance);
}

/// Gauss-Newton steps for the palette and the lights, in turn with new estimates of the variances.
/// The unknowns are the drift's channels, colour by colour, and then the lights' parts.
class Fit {
public:
    Fit(const Evidence& evidence, const Labels& labels)
        : evidence_(evidence), labels_(labels), appearance_(first_impression(evidence)),
          unknowns_(first_light + light_parts * evidence.lights), matrix_(unknowns_) {
        between_lights_ = usual_variance_between_lights;
        for (double& variance : between_lights_) {
            variance *= 4;
        }
    }

    Calibration run() {
        Calibration best{{}, impossible};
        double stride = 1;
        for (int step = 0; step < most_steps; ++step) {
            matrix_ = SquareMatrix(unknowns_);
            slope_.assign(unknowns_, 0);
            // At first nothing is a stray, or a colour that is far off would never be found.
            double surprise = add_looks(step < 2) + add_palette() + add_lights();
            // Laplace's approximation. From here on, the matrix is the unknowns' covariance.
            surprise += matrix_.invert() / 2;
            const bool has_warmed_up = step >= warm_up_steps;
            const bool settled =
                has_warmed_up && std::abs(surprise - best.surprise) < settled_change;
            // With many lights a whole step can overshoot, and the fit would swing ever wider.
            stride /= has_warmed_up && surprise > best.surprise ? 2 : 1;
            best = {appearance_, surprise};
            if (settled) {
                break;
            }
            if (step > 1) {
                estimate_noise();
                estimate_light_variances();
            }
            move(matrix_ * slope_, stride);
        }
        return best;
    }

private:
    /// The unknowns that a look depends on, and how.
    struct Dependence {
        std::array<int, 3 + light_parts> unknowns;
        std::array<Triple, 3 + light_parts> effects;
    };

    Dependence dependence(const Look& look, const Comparison& comparison) const {
        Dependence on{};
        for (int i = 0; i < 3; ++i) {
            on.unknowns[i] = 3 * labels_[look.sticker] + i;
            on.effects[i] = comparison.by_drift * channels[i];
        }
        for (int part = 0; part < light_parts; ++part) {
            on.unknowns[3 + part] = first_light + light_parts * look.light + part;
            on.effects[3 + part] = comparison.by_light[part];
        }
        return on;
    }

    double add_looks(bool trusting) {
        comparisons_.clear();
        double cost = 0;
        for (const Look& look : evidence_.looks) {
            Comparison& comparison = comparisons_.emplace_back(
                compare(evidence_, appearance_, look, labels_[look.sticker]));
            comparison.pull = trusting ? look.say : comparison.pull;
            const auto [unknowns, effects] = dependence(look, comparison);
            for (std::size_t i = 0; i < unknowns.size(); ++i) {
                const Triple weighted = comparison.pull * (comparison.precision * effects[i]);
                slope_[unknowns[i]] += dot(weighted, comparison.error);
                for (std::size_t j = 0; j < unknowns.size(); ++j) {
                    matrix_(unknowns[i], unknowns[j]) += dot(weighted, effects[j]);
                }
            }
            cost += comparison.cost;
        }
        return cost;
    }

    double add_palette() {
        double cost = 0;
        for (int colour = 0; colour < colour_count; ++colour) {
            const Triple drift = drift_from_nearest(evidence_, colour, appearance_.drift[colour]);
            const Symmetric precision = drift_precision(evidence_, colour);
            const double pull = (1 + 3 / drift_freedom) / drift_stretch(precision, drift);
            for (int i = 0; i < 3; ++i) {
                const Triple weighted = pull * (precision * channels[i]);
                slope_[3 * colour + i] -= dot(weighted, drift);
                for (int j = 0; j < 3; ++j) {
                    matrix_(3 * colour + i, 3 * colour + j) += dot(weighted, channels[j]);
                }
            }
            cost += drift_cost(evidence_, colour, appearance_.drift[colour]);
        }
        return cost;
    }

    /// The lights' mean is loosely known, and each lies close to that mean.
    double add_lights() {
        const int count = evidence_.lights;
        double cost = 0;
        for (int part = 0; part < light_parts; ++part) {
            const double own = 1 / between_lights_[part];
            const double shared = (1 / (count * variance_between_scans[part]) - own) / count;
            for (int a = 0; a < count; ++a) {
                for (int b = 0; b < count; ++b) {
                    const double precision = shared + (a == b ? own : 0);
                    const double force = precision * appearance_.lights[b][part];
                    matrix_(unknown(a, part), unknown(b, part)) += precision;
                    slope_[unknown(a, part)] -= force;
                    cost += force * appearance_.lights[a][part] / 2;
                }
            }
            cost += (count - 1) * std::log(between_lights_[part]) / 2 +
                    variance_cost(between_lights_[part], usual_variance_between_lights[part]) +
                    variance_cost(appearance_.noise[part], usual_noise[part]);
        }
        return cost;
    }

    /// Errors look smaller than they are, since the fit has bent towards them. So the freedom
    /// that it has used up does not count.
    void estimate_noise() {
        Noise squares{};
        Noise freedom{};
        for (std::size_t n = 0; n < comparisons_.size(); ++n) {
            const Look& look = evidence_.looks[n];
            const Comparison& comparison = comparisons_[n];
            auto [unknowns, effects] = dependence(look, comparison);
            for (Triple& effect : effects) {
                effect = comparison.precision * effect;
            }
            Symmetric used{};
            for (std::size_t i = 0; i < unknowns.size(); ++i) {
                Triple joint;
                for (std::size_t j = 0; j < unknowns.size(); ++j) {
                    joint = joint + matrix_(unknowns[i], unknowns[j]) * effects[j];
                }
                const Triple& own = effects[i];
                used = used +
                       Symmetric{own * joint, {own.g * joint.b, own.r * joint.b, own.r * joint.g}};
            }
            const Symmetric error = Symmetric::outer(comparison.precision * comparison.error);
            for (std::size_t kind = 0; kind < squares.size(); ++kind) {
                const Symmetric& spread = comparison.spread[kind];
                squares[kind] += comparison.pull * dot(spread, error) * appearance_.noise[kind];
                freedom[kind] += look.say * comparison.belief * dot(spread, comparison.precision) -
                                 comparison.pull * dot(spread, used);
            }
        }
        for (std::size_t kind = 0; kind < squares.size(); ++kind) {
            appearance_.noise[kind] = estimated(squares[kind], freedom[kind], usual_noise[kind]);
        }
    }

    void estimate_light_variances() {
        const int count = evidence_.lights;
        for (int part = 0; part < light_parts; ++part) {
            double squares = 0;
            double doubt = 0;
            for (int a = 0; a < count; ++a) {
                for (int b = 0; b < count; ++b) {
                    const double centring = (a == b ? 1 : 0) - 1.0 / count;
                    squares += centring * appearance_.lights[a][part] * appearance_.lights[b][part];
                    doubt += centring * matrix_(unknown(a, part), unknown(b, part));
                }
            }
            between_lights_[part] = estimated(squares, count - 1 - doubt / between_lights_[part],
                                              usual_variance_between_lights[part]);
        }
    }

    void move(const std::vector<double>& step, double stride) {
        for (int i = 0; i < first_light; ++i) {
            appearance_.drift[i / 3] =
                appearance_.drift[i / 3] + stride * step[i] * channels[i % 3];
        }
        for (int number = 0; number < evidence_.lights; ++number) {
            Light& light = appearance_.lights[number];
            for (int part = 0; part < light_parts; ++part) {
                light[part] += stride * std::clamp(step[unknown(number, part)], -0.5, 0.5);
            }
            light[haze] = std::min(light[haze], 0.8);
        }
    }

    static int unknown(int light, int part) { return first_light + light_parts * light + part; }

    const Evidence& evidence_;
    const Labels& labels_;
    Appearance appearance_;
    Light between_lights_{};
    int unknowns_;
    SquareMatrix matrix_;
    std::vector<double> slope_;
    std::vector<Comparison> comparisons_;
};

} // namespace

Calibration calibrate(const Evidence& evidence, const Labels& labels) {
    return Fit(evidence, labels).run();
}

// A cube has as much of each colour as of any other, so its mean colour tells the light.
Appearance first_impression(const Evidence& evidence) {
    Triple seen = grey(1);
    Triple expected = grey(1);
    for (const Look& look : evidence.looks) {
        seen = seen + look.colour + grey(1);
        for (const Triple& colour : look.expected) {
            expected = expected + 1.0 / colour_count * colour;
        }
    }
    const Triple log_gain{std::log(seen.r / expected.r), std::log(seen.g / expected.g),
                          std::log(seen.b / expected.b)};
    Light light{};
    for (std::size_t part = 0; part < gain_axes.size(); ++part) {
        light[part] = dot(log_gain, gain_axes[part]) / dot(gain_axes[part], gain_axes[part]);
    }
    return {{}, std::vector<Light>(evidence.lights, light), wide_noise};
}

double drift_cost(const Evidence& evidence, int colour, Triple drift) {
    constexpr double substitute_cost = 3;
    const Triple nearest = drift_from_nearest(evidence, colour, drift);
    return (drift_freedom + 3) / 2 *
               std::log(drift_stretch(drift_precision(evidence, colour), nearest)) +
           (dot(nearest, nearest) < dot(drift, drift) ? substitute_cost : 0);
}

} // namespace cubist::vision
