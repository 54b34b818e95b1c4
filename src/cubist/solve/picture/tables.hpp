#pragma once

#include "cubist/solve/picture/twists.hpp"
#include "cubist/solve/two_phase/tables.hpp"

namespace cubist::picture {

inline constexpr int phase1_columns = two_phase::slices * parity_count;
/// A remainder without its lowest bit, which the parity of the row's pieces decides.
inline constexpr int phase2_columns = remainder_count / 2;

/// The pruning tables that know of the centres. Their rows are those of the two-phase tables.
template <class Byte> struct CentreSections : two_phase::Sections<Byte> {
    using Base = two_phase::Sections<Byte>;
    using Pruning = typename Base::Pruning;
    using Images = typename Base::template Array<std::uint16_t>;

    CentreSections(Byte* block, int phase1_steps, int phase2_steps)
        : Base(block), steps1(phase1_steps), steps2(phase2_steps) {}

    int steps1;
    int steps2;

    /// [parities][symmetry]
    Images parity_images = this->template array<std::uint16_t>(parity_count, Symmetry::ud_count);
    /// [remainder][symmetry]: the image's column.
    Images remainder_images =
        this->template array<std::uint16_t>(remainder_count, Symmetry::ud_count);

    /// [class of the corners' twist][slice][parities]
    Pruning phase1 = this->pruning(two_phase::twist_classes, phase1_columns, {steps1});
    /// [corner class][remainder]
    Pruning corners = this->pruning(two_phase::order_classes, phase2_columns, {steps2});
    /// [edge class][remainder]
    Pruning edges = this->pruning(two_phase::order_classes, phase2_columns, {steps2});
};

using CentreTables = CentreSections<const std::byte>;

/// `rules` and `small` are those of face turns. The recipe keeps `small` alive.
TableRecipe centre_recipe(const two_phase::Rules& rules, const Table& small);

} // namespace cubist::picture
