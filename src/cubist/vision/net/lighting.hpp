#pragma once

// How brightly each part of a page is lit. Stickers of one hue were drawn alike, so any difference
// in their brightness is the light's.

#include "cubist/vision/net/page.hpp"

namespace cubist::vision {

class Lighting {
public:
    explicit Lighting(const Page& page);

    /// What to multiply a colour by, at a place on the straightened page, for even and full light.
    double gain(Point place) const;

private:
    /// Brightness and light are logarithms here.
    struct Spot {
        Point place;
        double brightness = 0;
        std::size_t ink = 0; ///< The same for all spots of one colour.
        double local_light = 0;
    };

    /// The light is a ramp across the page, plus what the nearest spots have more or less than
    /// that.
    double light_at(Point place) const;
    void fit();

    std::vector<Spot> spots_;
    /// How bright each colour is without the light.
    std::vector<double> inks_;
    Point ramp_;
    double brightest_ink_ = 0;
};

} // namespace cubist::vision
