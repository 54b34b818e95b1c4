#include "cubist/vision/net/lighting.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

/// Between colours of equal brightness, in shares of it. It keeps red and orange apart.
constexpr double same_ink = 0.13;
/// In cells: a shadow smaller than this is not followed.
constexpr double light_reach = 2;
/// The brightest vivid colour gets this level, which leaves some room for white.
constexpr double full_level = 235;
constexpr double most_gain = 6;
constexpr int fitting_rounds = 12;

float strongest_channel(Rgb colour) { return std::max({colour.r, colour.g, colour.b}); }

bool are_one_ink(Rgb a, Rgb b) {
    const auto apart = [&](float Rgb::*channel) {
        return a.*channel / strongest_channel(a) - b.*channel / strongest_channel(b);
    };
    return std::hypot(apart(&Rgb::r), apart(&Rgb::g), apart(&Rgb::b)) < same_ink;
}

} // namespace

Lighting::Lighting(const Page& page) {
    std::vector<Rgb> colours;
    for (const ColouredTile& tile : page.tiles) {
        const std::size_t ink =
            std::find_if(colours.begin(), colours.end(),
                         [&](Rgb colour) { return are_one_ink(colour, tile.colour); }) -
            colours.begin();
        if (ink == colours.size()) {
            colours.push_back(tile.colour);
        }
        spots_.push_back(
            {page.straighten(tile.shape.centre), std::log(strongest_channel(tile.colour)), ink});
    }
    inks_.resize(colours.size());
    for (int round = 0; round < fitting_rounds; ++round) {
        fit();
    }
    brightest_ink_ = *std::max_element(inks_.begin(), inks_.end());
}

double Lighting::gain(Point place) const {
    return std::clamp(full_level / std::exp(brightest_ink_ + light_at(place)), 1 / most_gain,
                      most_gain);
}

double Lighting::light_at(Point place) const {
    double sum = 0;
    double weights = 0.1; // Far from every spot, only the ramp is left.
    for (const Spot& spot : spots_) {
        const Point offset = 1 / light_reach * (spot.place - place);
        const double falloff = 1 + offset.x * offset.x + offset.y * offset.y;
        const double weight = 1 / (falloff * falloff * falloff * falloff);
        sum += weight * spot.local_light;
        weights += weight;
    }
    return ramp_.x * place.x + ramp_.y * place.y + sum / weights;
}

/// Fits the inks to the light, and then the light to the inks.
void Lighting::fit() {
    std::vector<double> sums(inks_.size());
    std::vector<Point> place_sums(inks_.size());
    std::vector<double> counts(inks_.size());
    for (const Spot& spot : spots_) {
        sums[spot.ink] += spot.brightness - light_at(spot.place);
        place_sums[spot.ink] = place_sums[spot.ink] + spot.place;
        ++counts[spot.ink];
    }
    for (std::size_t ink = 0; ink < inks_.size(); ++ink) {
        inks_[ink] = sums[ink] / counts[ink];
    }
    // The ramp comes from differences within each ink, which is all that a solved net offers.
    Point slope;
    Point spread{1, 1};
    for (const Spot& spot : spots_) {
        const Point offset = spot.place - 1 / counts[spot.ink] * place_sums[spot.ink];
        const double unexplained =
            spot.brightness - inks_[spot.ink] - ramp_.x * spot.place.x - ramp_.y * spot.place.y;
        slope = slope + unexplained * offset;
        spread = spread + Point{offset.x * offset.x, offset.y * offset.y};
    }
    ramp_ = ramp_ + Point{slope.x / spread.x, slope.y / spread.y};
    for (Spot& spot : spots_) {
        spot.local_light =
            spot.brightness - inks_[spot.ink] - ramp_.x * spot.place.x - ramp_.y * spot.place.y;
    }
}

} // namespace cubist::vision
