#include "cubist/solve/step/fingers.hpp"

#include <algorithm>

namespace cubist::step {
namespace {

/// By face. U is a flick and R a turn of the wrist, and no finger rests near B.
constexpr std::array face_costs{10, 10, 15, 15, 13, 30};
constexpr int m_slice_cost = 14;
/// E and S, and a big cube's inner layers.
constexpr int other_slice_cost = 25;
constexpr int wide_extra = 2;
constexpr int half_turn_extra_percent = 50;
constexpr int rotation_cost = 30;
constexpr int regrip_cost = 15;

int cost_of(Move move) {
    if (move.layers() == Layers::Whole) {
        return rotation_cost;
    }
    int cost = face_costs[index(move.face())] + (move.is_face_turn() ? 0 : wide_extra);
    if (move.layers() == Layers::Middle || move.first_layer() > 1) {
        cost = move.layers() == Layers::Middle && move.axis() == Axis::X ? m_slice_cost
                                                                         : other_slice_cost;
    }
    return cost * (100 + (move.turns() == 2 ? half_turn_extra_percent : 0)) / 100;
}

/// A wrist turns a quarter either way from where the thumb is on F. To go further, or to make a
/// half turn from the middle, the hand must let go.
int fewest_regrips(const Algorithm& moves, Face hand) {
    constexpr int angles = 3;
    std::array<int, angles> regrips_to{};
    for (const Move move : moves) {
        if (move.face() != hand || move.layers() == Layers::Whole ||
            move.layers() == Layers::Middle) {
            continue;
        }
        const int after_regrip = *std::min_element(regrips_to.begin(), regrips_to.end()) + 1;
        std::array<int, angles> next{};
        next.fill(after_regrip + 1);
        for (int from = 0; from < angles; ++from) {
            for (const int to : {from + move.turns(), from + move.turns() - 4}) {
                if (to >= 0 && to < angles) {
                    next[to] = std::min(regrips_to[from], after_regrip);
                }
            }
        }
        regrips_to = next;
    }
    return *std::min_element(regrips_to.begin(), regrips_to.end());
}

} // namespace

int finger_cost(const Algorithm& moves) {
    int cost = regrip_cost * (fewest_regrips(moves, Face::R) + fewest_regrips(moves, Face::L));
    for (const Move move : moves) {
        cost += cost_of(move);
    }
    return cost;
}

} // namespace cubist::step
