#include "cubist/solve/cases/recognition.hpp"

#include "cubist/cube/geometry.hpp"

#include <algorithm>
#include <unordered_map>

namespace cubist::cases {
namespace {

/// Each colour becomes the letter of the face that it belongs on. The left block and the right
/// centre say which, since in Roux the other centres may be turned away.
std::string in_block_letters(const Facelets& held) {
    const std::array<std::pair<char, char>, 6> known{{{Facelets::unknown, Facelets::unknown},
                                                      {held.at(Face::L, 1, 1), 'L'},
                                                      {held.at(Face::R, 1, 1), 'R'},
                                                      {held.at(Face::D, 1, 0), 'D'},
                                                      {held.at(Face::F, 1, 0), 'F'},
                                                      {held.at(Face::B, 1, 2), 'B'}}};
    std::array<char, 256> letters{};
    letters.fill('U');
    for (const auto& [colour, face] : known) {
        letters[static_cast<unsigned char>(colour)] = face;
    }
    std::string stickers = held.str();
    for (char& sticker : stickers) {
        sticker = letters[static_cast<unsigned char>(sticker)];
    }
    return stickers;
}

/// Every view of every case of one set, made by undoing its algorithms on a solved cube.
class Recogniser {
public:
    explicit Recogniser(Set set) {
        for (int i = 0; i < 54; ++i) {
            const Vector piece = sticker_at(3, i).piece;
            const bool on_top = piece.y == 1;
            if (set == Set::Cmll && (piece.x == 0 || (on_top && piece.z == 0))) {
                ignored_.push_back(i);
            } else if (set == Set::Oll && on_top) {
                only_top_colour_.push_back(i);
            }
        }
        const int afters = set == Set::Oll ? 1 : 4;
        for (int after = 0; after < afters; ++after) {
            learn({nullptr, 0, after});
            for (const Case& entry : all(set)) {
                for (int before = 0; before < 4; ++before) {
                    learn({&entry, before, after});
                }
            }
        }
    }

    std::span<const Recognition> operator()(const Facelets& held) const {
        const auto found = views_.find(view_of(held));
        return found == views_.end() ? std::span<const Recognition>() : found->second;
    }

private:
    /// The stickers, less what the set does not look at.
    std::string view_of(const Facelets& held) const {
        std::string view = in_block_letters(held);
        for (const int i : ignored_) {
            view[i] = Facelets::unknown;
        }
        for (const int i : only_top_colour_) {
            view[i] = view[i] == 'U' ? 'U' : Facelets::unknown;
        }
        return view;
    }

    void learn(const Recognition& way) {
        // The turn before matters more, since in Roux the one after is left to the next stage.
        const auto is_easier = [](const Recognition& a, const Recognition& b) {
            const auto effort = [](const Recognition& r) {
                return (r.before != 0 ? 3 : 0) + (r.after != 0 ? 2 : 0);
            };
            return effort(a) < effort(b);
        };
        std::vector<Recognition>& ways = views_[view_of(Facelets().after(inverse(way.moves())))];
        ways.insert(std::upper_bound(ways.begin(), ways.end(), way, is_easier), way);
    }

    std::vector<int> ignored_;
    std::vector<int> only_top_colour_;
    std::unordered_map<std::string, std::vector<Recognition>> views_;
};

} // namespace

Algorithm u_turn(int quarters) {
    return quarters % 4 == 0 ? Algorithm() : Algorithm{Move(Face::U, quarters)};
}

Algorithm Recognition::moves() const {
    return u_turn(before) + (found != nullptr ? found->algorithm : Algorithm()) + u_turn(after);
}

std::span<const Recognition> line_ups(Set set, const Facelets& held) {
    static const std::array recognisers{Recogniser(Set::Oll), Recogniser(Set::Pll),
                                        Recogniser(Set::Cmll)};
    if (held.size() != 3) {
        return {};
    }
    return recognisers[static_cast<int>(set)](held);
}

std::optional<Recognition> recognise(Set set, const Facelets& held) {
    const std::span<const Recognition> ways = line_ups(set, held);
    return ways.empty() ? std::nullopt : std::optional(ways.front());
}

} // namespace cubist::cases
