// What each phase may turn, what it looks at, and which tables guide it.

#include "cubist/solve/reduction/phases.hpp"

#include "cubist/solve/reduction/four_edges.hpp"
#include "cubist/solve/reduction/phase_maker.hpp"
#include "cubist/solve/reduction/subset.hpp"

#include <utility>

namespace cubist::reduction {
namespace {

int belongs_on_r_or_l(Face colour, Face /*same*/) { return axis_of(colour) == Axis::X ? 1 : 0; }
int belongs_on_u_or_d(Face colour, Face /*same*/) { return axis_of(colour) == Axis::Y ? 1 : 0; }
/// Tells a centre from that of the opposite colour, which is enough once it is on its axis.
int end_of_axis(Face colour, Face /*same*/) { return index(colour) / 3; }
int is_high_wing(Face colour, Face other) { return is_high(colour, other) ? 1 : 0; }

Rotations rotations(std::initializer_list<std::string_view> texts) {
    Rotations all;
    for (const std::string_view text : texts) {
        Matrix& turn = all.emplace_back();
        for (const Move move : parse_algorithm(text)) {
            turn = rotation(move.face(), move.turns()) * turn;
        }
    }
    return all;
}

Rotations as_it_is() { return {Matrix()}; }
Rotations each_axis() { return rotations({"", "x y", "x y x y"}); }

/// Only an even cube is free to choose which colour goes where.
Rotations renamings(int size, const Rotations& if_even) {
    return size % 2 == 0 ? if_even : as_it_is();
}

// The moves that keep what has been achieved, for the outer layers and then for wider blocks.
Generators any_moves(int size) { return generators_of(size, {"U R F", "U R F", "U R F"}); }
Generators keeping_first_axis(int size) {
    return generators_of(size, {"U R F", "U2 R F2", "U2 R F2"});
}
Generators keeping_axes(int size) { return generators_of(size, {"U R F", "U2 R2 F2", "U2 R2 F2"}); }
Generators keeping_split(int size) { return generators_of(size, {"U R2 F", "U2 R2 F2"}); }
Generators keeping_four_edges(int size) { return generators_of(size, {"U R2 F2", "R2 F2"}); }

/// The centres on the diagonals, and on an odd cube those between them, next to the middle.
std::vector<Places> inner_centres(int size) {
    std::vector<Places> orbits{centres(size, size / 2, size / 2)};
    if (size % 2 == 1) {
        orbits.push_back(centres(size, size / 2, size / 2 + 1));
    }
    return orbits;
}

/// Which inner centres of some axes are on the right one of their two faces.
View centres_on(int size, std::initializer_list<Axis> axes, std::vector<Parity> parities = {}) {
    View view{{}, end_of_axis, false, std::move(parities)};
    for (const Places& orbit : inner_centres(size)) {
        for (const Axis axis : axes) {
            view.places = view.places + on_axis(orbit, axis);
        }
    }
    return view;
}

View u_and_d_centres_among(const Places& orbit, std::vector<Parity> parities = {}) {
    return {on_axis(orbit, Axis::Y) + on_axis(orbit, Axis::Z), belongs_on_u_or_d, false,
            std::move(parities)};
}

/// The three pieces of an edge, or two on an even cube, each in the 12 places that they keep to
/// once the wings are split.
std::vector<Places> edge_rings(int size) {
    std::vector<Places> rings{high_half(edges(size, 2)), low_half(edges(size, 2))};
    if (size % 2 == 1) {
        rings.push_back(high_half(edges(size, 3)));
    }
    return rings;
}

/// If it is odd, the paired cube would have one edge flipped. Only wide quarter turns change it.
Parity wing_parity(int size) {
    return [wings = edges(size, size / 2)](const Stickers& cube) {
        return is_odd_order(cube, wings, wing_number);
    };
}

/// If it is odd, the paired cube would have two edges swapped. Each wide half turn changes it.
Parity swap_parity(int size) {
    return [rings = edge_rings(size)](const Stickers& cube) {
        const bool is_rest_odd =
            rings.size() == 3 ? is_odd_order(cube, rings[2], edge_number) : has_odd_corners(cube);
        return is_odd_order(cube, rings[0], edge_number) != is_rest_odd;
    };
}

Phase first_axis(int size) {
    // One table holds all of it for the 4x4x4.
    const Tactic tactic = size == 4 ? Tactic::Sweep : Tactic::Beam;
    PhaseMaker maker(PhaseName::FirstAxis, tactic, size, any_moves(size));
    for (const Places& orbit : inner_centres(size)) {
        maker.estimate_subset(maker.add_subset(orbit, belongs_on_r_or_l), subset_indexing(8));
    }
    return maker.finish(each_axis(), renamings(size, each_axis()));
}

Phase other_axes(int size) {
    PhaseMaker maker(PhaseName::OtherAxes, Tactic::Beam, size, keeping_first_axis(size));
    for (const Places& orbit : inner_centres(size)) {
        maker.estimate(maker.add(u_and_d_centres_among(orbit, {wing_parity(size)})));
    }
    return maker.finish(as_it_is(), renamings(size, rotations({"", "x"})));
}

Phase split_wings(int size) {
    PhaseMaker maker(PhaseName::SplitWings, Tactic::Beam, size, keeping_axes(size),
                     keeping_split(size));
    maker.estimate(maker.add(centres_on(size, {Axis::X})));
    if (size % 2 == 1) {
        maker.estimate_subset(maker.add_subset(edges(size, 3), is_high_wing), flip_indexing());
    }
    maker.estimate_subset(maker.add_subset(edges(size, 2), is_high_wing), subset_indexing(12));
    return maker.finish(each_axis(), as_it_is(), Subset::choices);
}

/// Calls `visit` with every two of the things.
template <class Thing, class Visit>
void for_each_two(const std::vector<Thing>& things, Visit visit) {
    for (std::size_t i = 0; i < things.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            visit(things[i], things[j]);
        }
    }
}

Phase four_edges(int size) {
    PhaseMaker maker(PhaseName::FourEdges, Tactic::Beam, size, keeping_split(size),
                     keeping_four_edges(size));
    const std::size_t right_and_left = maker.add(centres_on(size, {Axis::X}, {swap_parity(size)}));
    maker.estimate(right_and_left, maker.add(centres_on(size, {Axis::Z})));
    std::vector<std::size_t> fours;
    for (const Places& ring : edge_rings(size)) {
        fours.push_back(maker.add_four_edges(ring));
    }
    for_each_two(fours, [&](std::size_t a, std::size_t b) { maker.estimate_pairing(a, b); });
    return maker.finish(rotations({"", "x"}), renamings(size, rotations({"", "x2"})),
                        FourEdges::set_count);
}

enum class Tables { Small, Large };

Phase eight_edges(int size, Tables tables) {
    PhaseMaker maker(PhaseName::EightEdges, Tactic::Beam, size, keeping_four_edges(size));
    const std::size_t top_and_bottom = maker.add(centres_on(size, {Axis::Y}));
    const std::size_t sides = maker.add(centres_on(size, {Axis::X, Axis::Z}, {swap_parity(size)}));
    maker.estimate(top_and_bottom, sides);
    // Each pairing's table takes in as many centres as there is room for.
    const std::size_t some_centres =
        tables == Tables::Large || size == 4
            ? top_and_bottom
            : maker.add({on_axis(centres(size, 2, 2), Axis::Y), end_of_axis});
    for_each_two(edge_rings(size), [&](const Places& a, const Places& b) {
        const Places places = Places(a.begin(), a.begin() + 8) + Places(b.begin(), b.begin() + 8);
        maker.estimate(maker.add({places, edge_number, true}), some_centres);
    });
    Phase phase = maker.finish(as_it_is(), renamings(size, rotations({"", "x2", "y2", "z2"})));
    phase.farthest = tables == Tables::Large ? 200 : 168;
    return phase;
}

Phase all_edges() {
    Generators regrips;
    for (const Face face : {Face::U, Face::R}) {
        regrips.push_back({face, 4, 2, &sticker_sources(4, Move(face, 2, Layers::Whole))});
    }
    PhaseMaker maker(PhaseName::AllEdges, Tactic::Sweep, 4, keeping_split(4), regrips);
    const std::size_t right_and_left = maker.add(centres_on(4, {Axis::X}, {swap_parity(4)}));
    maker.estimate(maker.add(centres_on(4, {Axis::Y, Axis::Z})), right_and_left);
    maker.estimate(maker.add_all_edges(edges(4, 2)));
    return maker.finish(as_it_is(), as_it_is());
}

/// A bar is the centres in a row between two outer diagonal ones. It is matched when all its pieces
/// have one label.
void match_bars(PhaseMaker& maker, int size, Label label) {
    std::size_t last = maker.add_subset(centres(size, 2, 3), label);
    for (int column = 4; column <= size - 2; ++column) {
        const std::size_t next = maker.add_subset(centres(size, 2, column), label);
        maker.count_mismatches(std::exchange(last, next), next);
    }
}

/// The 6x6x6 has only one orbit of inner centres, so these two phases bring it to its axes as well.
Phase first_bars(int size) {
    const bool is_even = size % 2 == 0;
    PhaseMaker maker(PhaseName::FirstBars, Tactic::Beam, size,
                     is_even ? any_moves(size)
                             : generators_of(size, {"U R F", "U R F", "U2 R F2"}));
    if (is_even) {
        maker.estimate_subset(maker.add_subset(centres(size, 3, 3), belongs_on_r_or_l),
                              subset_indexing(8));
    }
    match_bars(maker, size, belongs_on_r_or_l);
    return maker.finish(renamings(size, each_axis()), renamings(size, each_axis()));
}

Phase other_bars(int size) {
    const bool is_even = size % 2 == 0;
    PhaseMaker maker(PhaseName::OtherBars, Tactic::Beam, size,
                     is_even ? keeping_first_axis(size)
                             : generators_of(size, {"U R F", "U2 R F2", "U2 R2 F2"}));
    if (is_even) {
        maker.estimate(maker.add(u_and_d_centres_among(centres(size, 3, 3), {wing_parity(size)})));
    }
    match_bars(maker, size, belongs_on_u_or_d);
    return maker.finish(as_it_is(), renamings(size, rotations({"", "x"})));
}

/// Gives each piece of a bar the colour of the inner centre beside it.
Phase blocks(int size) {
    PhaseMaker maker(PhaseName::Blocks, Tactic::Beam, size, keeping_axes(size));
    const auto add = [&](int row, int column) {
        return maker.add_subset(centres(size, row, column), end_of_axis);
    };
    const std::size_t inner_corner = add(3, 3);
    maker.count_mismatches(add(2, 3), inner_corner);
    maker.count_mismatches(add(3, 2), inner_corner);
    if (size % 2 == 1) {
        const std::size_t inner_side = add(3, 4);
        maker.count_mismatches(add(2, 4), inner_side);
    }
    return maker.finish(as_it_is(), as_it_is());
}

template <class... Each> std::vector<Phase> listed(Each... phases) {
    std::vector<Phase> all;
    (all.push_back(std::move(phases)), ...);
    return all;
}

} // namespace

std::vector<Phase> small_phases(int size) {
    if (size > 5) {
        return listed(first_bars(size), other_bars(size), blocks(size));
    }
    return listed(first_axis(size), other_axes(size), split_wings(size), four_edges(size),
                  eight_edges(size, Tables::Small));
}

std::vector<Phase> large_phases(int size) {
    return size == 4 ? listed(all_edges()) : listed(eight_edges(5, Tables::Large));
}

} // namespace cubist::reduction
