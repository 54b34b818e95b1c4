// The order of the phases for each size, and how the work is shared among them. The shares were
// found by trial on random cubes, for the shortest solutions in a given time.

#include "cubist/solve/reduction/chain.hpp"

namespace cubist::reduction {
namespace {

class ChainMaker {
public:
    explicit ChainMaker(const PhaseFinder& find) : find_(find) {}

    bool has(int size, PhaseName name) const { return find_(size, name) != nullptr; }
    /// Wide moves turn this many layers in the steps that follow.
    void turn_blocks_of(int depth) { wide_depth_ = depth; }

    Step& add(int size, PhaseName name, Share share) {
        return steps_.emplace_back(Step{find_(size, name), share, wide_depth_});
    }

    /// From centres on their axes to a reduced 4x4x4.
    void pair_wings() {
        add(4, PhaseName::SplitWings, {.work = 0.5, .solutions = 0.2});
        if (has(4, PhaseName::AllEdges)) {
            add(4, PhaseName::AllEdges, {.work = 100, .solutions = 0.1});
        } else {
            add(4, PhaseName::FourEdges, {.work = 1, .solutions = 0.1});
            add(4, PhaseName::EightEdges, {.work = 1, .solutions = 0.1});
        }
    }

    /// The same for a 5x5x5.
    void pair_wings_with_edges() {
        add(5, PhaseName::SplitWings, {.work = 1, .solutions = 0.01, .patience = 7});
        add(5, PhaseName::FourEdges, {.work = 0.8, .solutions = 0.1, .patience = 16});
        add(5, PhaseName::EightEdges, {.work = 1.2, .solutions = 0.02, .patience = 20});
    }

    Chain finish(Efforts efforts, double finishing_nodes) {
        return {std::move(steps_), efforts, finishing_nodes};
    }

private:
    const PhaseFinder& find_;
    std::vector<Step> steps_;
    int wide_depth_ = 2;
};

Chain chain_for_four(ChainMaker& maker) {
    maker.add(4, PhaseName::FirstAxis, {.work = 20, .solutions = 0.4});
    maker.add(4, PhaseName::OtherAxes, {.work = 1, .solutions = 0.15});
    maker.pair_wings();
    const double usual = maker.has(4, PhaseName::AllEdges) ? 900 : 5000;
    return maker.finish({.least = 400, .usual = usual, .most = 200'000}, 250);
}

Chain chain_for_five(ChainMaker& maker) {
    maker.add(5, PhaseName::FirstAxis, {.work = 0.6, .solutions = 0.1});
    maker.add(5, PhaseName::OtherAxes, {.work = 0.3, .solutions = 0.1});
    maker.pair_wings_with_edges();
    return maker.finish({.least = 4000, .usual = 19'000, .most = 200'000}, 150);
}

Chain chain_for_six_or_seven(int size, ChainMaker& maker) {
    constexpr Share for_centres{.work = 0.5, .solutions = 0.05};
    // The inner centres and the bars come first, since turns of two layers disturb neither.
    const auto bring_to_axis = [&](PhaseName centres, PhaseName bars) {
        if (size == 7) {
            maker.turn_blocks_of(3);
            maker.add(5, centres, for_centres);
            maker.turn_blocks_of(2);
        }
        maker.add(size, bars, for_centres);
        maker.add(5, centres, for_centres).keeps_grip = true;
    };
    bring_to_axis(PhaseName::FirstAxis, PhaseName::FirstBars);
    bring_to_axis(PhaseName::OtherAxes, PhaseName::OtherBars);
    maker.add(size, PhaseName::Blocks, for_centres);

    maker.turn_blocks_of(3);
    if (size == 6) {
        maker.pair_wings();
    } else {
        maker.pair_wings_with_edges();
    }
    maker.turn_blocks_of(2);
    maker.pair_wings_with_edges();
    return maker.finish({.least = 4000, .usual = 25'000, .most = 200'000}, 150);
}

} // namespace

std::vector<int> sizes_used_by(int size) {
    switch (size) {
    case 6: return {4, 5, 6};
    case 7: return {5, 7};
    default: return {size};
    }
}

Chain chain_for(int size, const PhaseFinder& find) {
    ChainMaker maker(find);
    switch (size) {
    case 4: return chain_for_four(maker);
    case 5: return chain_for_five(maker);
    default: return chain_for_six_or_seven(size, maker);
    }
}

} // namespace cubist::reduction
