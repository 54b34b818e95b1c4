#include "cubist/vision/face/repeats.hpp"

#include <set>

namespace cubist::vision::finder {

bool is_distinctive(const FaceSamples& face) {
    const std::string colours = guess_colours(face);
    return face.size() >= 9 && std::set(colours.begin(), colours.end()).size() >= 4;
}

float repeat_difference(const FaceSamples& a, const FaceSamples& b) {
    // Plain faces may differ only as red does from orange.
    constexpr float leeway = 2;
    const float difference = face_difference(a, b);
    return difference < leeway && is_distinctive(a) ? difference / leeway : difference;
}

} // namespace cubist::vision::finder
