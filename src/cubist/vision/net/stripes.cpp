#include "cubist/vision/net/stripes.hpp"

#include "cubist/vision/bounds.hpp"
#include "cubist/vision/colour/labels.hpp"
#include "cubist/vision/face/tones.hpp"

#include <algorithm>

namespace cubist::vision {
namespace {

// In sides of a sticker.
/// Near an edge colours mix, and an outline may be off. One pixel is allowed besides.
constexpr double edge_leeway = 0.08;
/// How far from a sticker's middle a stripe is sought.
constexpr double stripe_reach = 0.8;
/// The places along a stripe that must all have its colour, as no letter's would.
constexpr std::array places_along_a_stripe{-0.35, 0.0, 0.35};

/// In levels. A pixel this near a sticker's colour has it, and one twice as far has another.
constexpr float like_colour = 30;

class StripeSearch {
public:
    StripeSearch(const Image& image, const Sketch& sketch) : image_(image), sketch_(sketch) {
        std::vector<Rgb> taken;
        taken.reserve(sketch.outline.blanks.size() + colour_count);
        for (const Rect& blank : sketch.outline.blanks) {
            taken.push_back(sample_colour(image, blank).colour);
        }
        // White, black and the background are also the colours of borders and letters.
        for (const auto& [colour, weight] : sketch.samples) {
            if (finder::vividness(colour) == 1 && !is_among(colour, taken)) {
                taken.push_back(colour);
                paints_.push_back(colour);
            }
        }
    }

    bool has_stripe(std::size_t sticker, Point way) const {
        const Rect& box = sketch_.outline.stickers[sticker];
        const double side = way.x * box.width + way.y * box.height;
        const Point along{way.y * box.width, way.x * box.height};
        const double leeway = 1 + edge_leeway * side;
        const auto reach = static_cast<int>(stripe_reach * side);
        for (int offset = -reach; offset <= reach; ++offset) {
            const Point at = box.centre() + offset * way;
            const auto is_foreign_at = [&](double share) {
                return is_foreign(at + share * along, sketch_.samples[sticker].colour);
            };
            if (std::all_of(places_along_a_stripe.begin(), places_along_a_stripe.end(),
                            is_foreign_at) &&
                (std::abs(offset) < side / 2 - leeway || !is_near_a_sticker(at, leeway))) {
                return true;
            }
        }
        return false;
    }

private:
    static bool is_among(Rgb colour, const std::vector<Rgb>& colours) {
        return std::any_of(colours.begin(), colours.end(),
                           [&](Rgb other) { return distance(colour, other) < like_colour; });
    }

    bool is_foreign(Point at, Rgb own) const {
        if (!is_within(image_, at)) {
            return false;
        }
        const Rgb colour = to_rgb(image_(static_cast<int>(at.x), static_cast<int>(at.y)));
        return distance(colour, own) > 2 * like_colour && is_among(colour, paints_);
    }

    bool is_near_a_sticker(Point at, double leeway) const {
        const std::vector<Rect>& stickers = sketch_.outline.stickers;
        return std::any_of(stickers.begin(), stickers.end(), [&](const Rect& box) {
            const Point offset = at - box.centre();
            return std::abs(offset.x) < box.width / 2 + leeway &&
                   std::abs(offset.y) < box.height / 2 + leeway;
        });
    }

    const Image& image_;
    const Sketch& sketch_;
    std::vector<Rgb> paints_;
};

} // namespace

bool has_unread_stripes(const Image& image, const Sketch& sketch) {
    const StripeSearch search(image, sketch);
    int striped = 0;
    for (std::size_t i = 0; i < sketch.samples.size(); ++i) {
        striped += search.has_stripe(i, {1, 0}) || search.has_stripe(i, {0, 1}) ? 1 : 0;
    }
    // A layer crosses four faces, while something beside the net touches only one.
    return striped > sketch.outline.size;
}

} // namespace cubist::vision
