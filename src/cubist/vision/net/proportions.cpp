#include "cubist/vision/net/proportions.hpp"

#include "cubist/vision/sample.hpp"

#include <algorithm>
#include <cmath>

namespace cubist::vision {
namespace {

/// In levels, over the three channels: a pixel that is farther off is past the colour's edge.
constexpr float reach_of_a_colour = 70;
/// Another size must halve the usual miss, and gain this many pixels, since blur and rounding move
/// every edge a little.
constexpr double least_gain_in_pixels = 0.5;
/// And a size is in doubt unless it leads each other one by this many.
constexpr double least_lead_in_pixels = 0.25;

bool has_colour(Rgb seen, Rgb colour) {
    return std::abs(seen.r - colour.r) + std::abs(seen.g - colour.g) + std::abs(seen.b - colour.b) <
           reach_of_a_colour;
}

/// A change of colour within a face.
struct Change {
    /// As a share of the face, and the face's length in pixels.
    double share = 0;
    double length = 0;
};

/// A row or column of one face, through the middle of its stickers.
class FaceLine {
public:
    FaceLine(const Image& image, const Rect& face, int size, int line, bool is_column)
        : image_(image), is_column_(is_column), start_(is_column ? face.y : face.x),
          cell_((is_column ? face.height : face.width) / size) {
        const double width = face.width / size;
        const double height = face.height / size;
        for (int i = 0; i < size; ++i) {
            const Rect sticker{face.x + (is_column ? line : i) * width,
                               face.y + (is_column ? i : line) * height, width, height};
            colours_.push_back(sample_colour(image, sticker).colour);
            level_ = static_cast<int>(is_column ? sticker.centre().x : sticker.centre().y);
        }
    }

    /// It adds none unless both ends of the face show.
    void add_changes(std::vector<Change>& changes) const {
        const int last = static_cast<int>(colours_.size()) - 1;
        const std::optional<double> first_end = edge_of(0, -1);
        const std::optional<double> last_end = edge_of(last, 1);
        for (int i = 0; i < last && first_end && last_end; ++i) {
            const std::optional<double> end = edge_of(i, 1);
            const std::optional<double> start = edge_of(i + 1, -1);
            if (end && start && !has_colour(colours_[i], colours_[i + 1])) {
                const double length = *last_end - *first_end;
                changes.push_back({((*end + *start) / 2 - *first_end) / length, length});
            }
        }
    }

private:
    /// Where a sticker's colour ends, if it does so soon enough. A letter on the
    /// way is outweighed by the colour behind it.
    std::optional<double> edge_of(int sticker, int way) const {
        const auto middle = static_cast<int>(start_ + (sticker + 0.5) * cell_);
        // An outline of the wrong size may stop short of the face's end, and take the rest for a
        // gap.
        const bool is_end = sticker + way < 0 || sticker + way == std::ssize(colours_);
        const double reach = (is_end ? 1.5 : 1) * cell_;
        int lead = 0;
        int most = 0;
        int edge = 0;
        for (int step = 0; step < reach; ++step) {
            const int at = middle + way * step;
            const auto [x, y] = is_column_ ? std::pair(level_, at) : std::pair(at, level_);
            lead += image_.contains(x, y) && has_colour(to_rgb(image_(x, y)), colours_[sticker])
                        ? 1
                        : -1;
            if (lead > most) {
                most = lead;
                edge = step;
            }
        }
        return most > 0 && edge + 1 < reach ? std::optional(middle + 0.5 + way * (edge + 0.5))
                                            : std::nullopt;
    }

    const Image& image_;
    bool is_column_;
    double start_;
    double cell_;
    int level_ = 0;
    std::vector<Rgb> colours_;
};

/// In pixels, at the median, so that a few wild ones count for nothing.
double usual_miss(const std::vector<Change>& changes, int size) {
    std::vector<double> misses(changes.size());
    std::transform(changes.begin(), changes.end(), misses.begin(), [&](const Change& change) {
        return std::abs(change.share - std::round(change.share * size) / size) * change.length;
    });
    std::sort(misses.begin(), misses.end());
    return misses[misses.size() / 2];
}

std::vector<Change> changes_in(const Image& image, const Outline& outline) {
    std::vector<Change> changes;
    for (int line = 0; line < 6 * outline.size; ++line) {
        for (const bool is_column : {false, true}) {
            FaceLine(image, face_box(outline, line / outline.size), outline.size,
                     line % outline.size, is_column)
                .add_changes(changes);
        }
    }
    return changes;
}

} // namespace

std::optional<int> size_by_proportions(const Image& image, const Outline& outline) {
    const std::vector<Change> changes = changes_in(image, outline);
    if (changes.empty()) {
        return std::nullopt;
    }
    std::optional<int> best;
    double least = usual_miss(changes, outline.size);
    for (int size = small_nets.smallest; size <= big_nets.largest; ++size) {
        const double miss = usual_miss(changes, size);
        if (2 * miss < least && miss + least_gain_in_pixels < least) {
            best = size;
            least = miss;
        }
    }
    return best;
}

bool fits_another_size(const Image& image, const Outline& outline) {
    const std::vector<Change> changes = changes_in(image, outline);
    for (int size = small_nets.smallest; size <= big_nets.largest && !changes.empty(); ++size) {
        // A multiple or a divisor has the same proportions, and marks tell those apart.
        if (size % outline.size != 0 && outline.size % size != 0 &&
            usual_miss(changes, size) < usual_miss(changes, outline.size) + least_lead_in_pixels) {
            return true;
        }
    }
    return false;
}

} // namespace cubist::vision
