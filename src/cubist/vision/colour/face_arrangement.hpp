#pragma once

// Where measured faces lie on the cube, and which colour belongs on each side of it.

#include "cubist/cube/facelets.hpp"
#include "cubist/cube/pieces.hpp"
#include "cubist/cube/scheme.hpp"
#include "cubist/vision/colour/labels.hpp"

#include <string_view>

namespace cubist::vision {

/// Something for each of U, R, F, D, L and B.
using ByFace = std::array<std::uint8_t, 6>;

inline constexpr ByFace in_order{0, 1, 2, 3, 4, 5};

/// While the colours are being read, the documented order and rotation is likelier than any one
/// other by this many nats. It is only slightly trusted: it must not outweigh the colours of a face
/// that someone has held the wrong way up.
inline constexpr float undocumented_cost = 3;

/// The cell of a photo that comes to lie at `cell` after clockwise quarter turns.
int cell_before_turns(int size, int cell, int turns);

/// How many of a photo's four rotations look different: 1, 2 or 4.
int distinct_turns(int size, const Labels& labels, int photo);

/// The slots that are filled once each face is placed, when they are placed in the order URFDLB.
std::array<std::vector<const Slot*>, 6> slots_by_last_face(int size);

/// The labels of a scheme in the letters WRGYOB.
ByFace numbers_of(const Scheme& scheme);

/// Measured stickers are numbered photo by photo. In the default arrangement, as facelets are.
struct FaceArrangement {
    ByFace photos = in_order;
    ByFace turns{};
    ByFace scheme = in_order;
    float cost = 0; ///< How unusual it is.

    bool is_documented() const { return photos == in_order && turns == ByFace{}; }
    /// Anyone can hold a side upright, but it is easy to mistake which way up U and D lie in the
    /// net.
    bool has_documented_sides() const {
        return photos == in_order &&
               turns == ByFace{turns[index(Face::U)], 0, 0, turns[index(Face::D)]};
    }
    /// The measured sticker that lies on a facelet.
    int sticker_on(int size, int facelet) const;
    Facelets paint(int size, const Labels& labels) const;
};

/// What each piece costs in a slot, by `piece * sides + orientation`.
using PlacementCosts = std::array<float, 24>;
PlacementCosts placement_costs(int size, const Costs& costs, const FaceArrangement& arrangement,
                               const Slot& slot);
/// The arrangement's own cost, and that of its centres.
float fixed_cost(int size, const Costs& costs, const FaceArrangement& arrangement);

/// The faces in order and upright: in the scheme of these letters, or without any, in each scheme.
/// Throws `InvalidArgument` if the letters are not those of WRGYOB.
std::vector<FaceArrangement> upright_arrangements(int size, std::string_view scheme = {});

/// The 30 ways to put six things on the faces that no rotation turns into one another.
const std::vector<ByFace>& distinct_orders();

/// 0 for the standard scheme, however it is held, and more for rarer ones.
float scheme_cost(const ByFace& scheme);

/// Whether a legal colouring, in the letters WRGYOB, has the standard scheme's mirror image.
bool has_mirrored_scheme(const Facelets& colours);

} // namespace cubist::vision
