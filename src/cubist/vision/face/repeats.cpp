#include "cubist/vision/face/repeats.hpp"

#include <set>

namespace cubist::vision::finder {

float repeat_difference(const FaceSamples& a, const FaceSamples& b) {
    constexpr float leeway = 2;
    const float difference = face_difference(a, b);
    if (difference < 1 || difference >= leeway || a.size() != 9) {
        return difference;
    }
    // Plain faces may differ only as red does from orange. Two well scrambled ones hardly can.
    const std::string colours = guess_colours(a);
    return std::set(colours.begin(), colours.end()).size() >= 4 ? difference / leeway : difference;
}

} // namespace cubist::vision::finder
