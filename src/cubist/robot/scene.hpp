#pragma once

#include "cubist/cube/random.hpp"
#include "cubist/robot/optics.hpp"

namespace cubist::robot {

/// What a simulated camera looks at: a sticker around each patch, under a warm lamp on one side.
class Scene {
public:
    explicit Scene(const Optics& optics);

    /// `cube` is in the letters WRGYOB, and `exposure` is 1 as a rule. The picture has the shape of
    /// the rig's frame, and fewer pixels if that is large.
    vision::Image photograph(const Facelets& cube, float exposure, Random& random) const;

private:
    static constexpr int plastic = 54;
    static constexpr int background = 55;

    struct Spot {
        /// A place, or one of the two above.
        int surface;
        float light;
    };

    int width_;
    int height_;
    std::vector<Spot> spots_;
};

} // namespace cubist::robot
