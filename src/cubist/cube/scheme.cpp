#include "cubist/cube/scheme.hpp"

#include "cubist/cube/symmetry.hpp"

#include <algorithm>
#include <bit>

namespace cubist {
namespace {

Scheme scheme_from_corners(const Facelets& facelets) {
    const std::span<const Slot> corners = slots(PieceKind::Corner, facelets.size());
    const Slot& anchor = corners[anchor_corner];
    Scheme scheme{};
    std::array<char, 3> anchor_colours{};
    for (int side = 0; side < 3; ++side) {
        anchor_colours[side] = facelets[anchor.stickers[side]];
        scheme[index(anchor.faces[side])] = anchor_colours[side];
    }
    // A corner with two of the anchor's colours has, as its third, the opposite of the other one.
    for (const Slot& corner : corners) {
        unsigned lacking = 0b111;
        char third = 0;
        for (const int sticker : corner.stickers) {
            const char colour = facelets[sticker];
            const auto side = std::find(anchor_colours.begin(), anchor_colours.end(), colour) -
                              anchor_colours.begin();
            lacking &= ~(1U << side);
            third = side == 3 ? colour : third;
        }
        if (std::has_single_bit(lacking)) {
            scheme[index(opposite(anchor.faces[std::countr_zero(lacking)]))] = third;
        }
    }
    return scheme;
}

} // namespace

Scheme scheme_of(const Facelets& facelets) {
    if (!has_fixed_centres(facelets.size())) {
        return scheme_from_corners(facelets);
    }
    Scheme scheme{};
    for (const Face face : all_faces) {
        scheme[index(face)] = facelets[centre_sticker(face, facelets.size())];
    }
    return scheme;
}

Facelets in_face_letters(Facelets facelets) {
    const Scheme scheme = scheme_of(facelets);
    for (int i = 0; i < facelets.count(); ++i) {
        facelets[i] =
            face_letters.at(std::find(scheme.begin(), scheme.end(), facelets[i]) - scheme.begin());
    }
    return facelets;
}

bool repeats_a_colour(const Scheme& scheme) {
    return std::any_of(scheme.begin(), scheme.end(), [&](char colour) {
        return colour != Facelets::unknown && std::count(scheme.begin(), scheme.end(), colour) > 1;
    });
}

std::vector<Scheme> distinct_schemes(std::string_view colours) {
    std::string scheme(colours);
    scheme.resize(Scheme().size());
    std::sort(scheme.begin(), scheme.end());
    // Each can be held in one way with the first colour on U, and the first of the sides' on R.
    std::vector<Scheme> schemes;
    do {
        if (scheme[index(Face::R)] <
            std::min({scheme[index(Face::F)], scheme[index(Face::L)], scheme[index(Face::B)]})) {
            scheme.copy(schemes.emplace_back().data(), scheme.size());
        }
    } while (std::next_permutation(scheme.begin() + 1, scheme.end()));
    return schemes;
}

std::vector<Scheme> grips_of(const Scheme& scheme) {
    std::vector<Scheme> grips;
    for (const Symmetry& symmetry : Symmetry::all()) {
        if (!symmetry.mirrors()) {
            Scheme& turned = grips.emplace_back();
            for (const Face face : all_faces) {
                turned[index(symmetry.matrix() * face)] = scheme[index(face)];
            }
        }
    }
    return grips;
}

} // namespace cubist
