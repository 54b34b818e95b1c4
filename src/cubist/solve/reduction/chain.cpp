// The order of the phases for each size, and how the work is shared among them. The shares were
// found by trial on random cubes, for the shortest solutions in a given time.

#include "cubist/solve/reduction/chain.hpp"

double knob(const std::string& name, double otherwise);

namespace cubist::reduction {
namespace {

class ChainMaker {
public:
    explicit ChainMaker(const PhaseFinder& find) : find_(find) {}

    /// Wide moves turn this many layers in the steps that follow.
    void turn_blocks_of(int depth) { wide_depth_ = depth; }

    Step& add(int size, PhaseName name, Share share) {
        const std::string n = std::to_string(size * 10 + 1 + int(name) % 6);
        share = {knob("w" + n, share.work), knob("k" + n, share.solutions),
                 int(knob("p" + n, share.patience))};
        return steps_.emplace_back(Step{find_(size, name), share, wide_depth_});
    }

    /// From centres on their axes to a reduced 4x4x4 or 5x5x5.
    void pair_edges(int size) {
        if (size == 5) {
            add(5, PhaseName::SplitWings, {1, 0.01, 7});
            add(5, PhaseName::FourEdges, {0.8, 0.1, 16});
            add(5, PhaseName::EightEdges, {1.2, 0.02, 20});
            return;
        }
        add(4, PhaseName::SplitWings, {1, 0.1});
        if (find_(4, PhaseName::AllEdges) != nullptr) {
            add(4, PhaseName::AllEdges, {100, 0.1});
        } else {
            add(4, PhaseName::FourEdges, {1, 0.1});
            add(4, PhaseName::EightEdges, {1, 0.1});
        }
    }

    Chain finish(Efforts efforts, double finishing_nodes) {
        efforts.usual = knob("usual", efforts.usual);
        efforts.least = knob("least", efforts.least);
        return {std::move(steps_), efforts, knob("fin", finishing_nodes)};
    }

private:
    const PhaseFinder& find_;
    std::vector<Step> steps_;
    int wide_depth_ = 2;
};

Chain four_or_five(int size, ChainMaker& maker) {
    maker.add(size, PhaseName::FirstAxis, size == 4 ? Share{10, 0.1} : Share{0.6, 0.1});
    maker.add(size, PhaseName::OtherAxes, size == 4 ? Share{0.5, 0.1} : Share{0.3, 0.1});
    maker.pair_edges(size);
    return size == 4 ? maker.finish({500, 1000, 300'000}, 200)
                     : maker.finish({8000, 20'000, 300'000}, 200);
}

Chain six_or_seven(int size, ChainMaker& maker) {
    // The inner centres and the bars come first, since turns of two layers disturb neither.
    const auto bring_to_axis = [&](PhaseName centres, PhaseName bars) {
        if (size == 7) {
            maker.turn_blocks_of(3);
            maker.add(5, centres, {0.5, 0.05});
            maker.turn_blocks_of(2);
        }
        maker.add(size, bars, {0.5, 0.05});
        maker.add(5, centres, {0.5, 0.05}).keeps_grip = true;
    };
    bring_to_axis(PhaseName::FirstAxis, PhaseName::FirstBars);
    bring_to_axis(PhaseName::OtherAxes, PhaseName::OtherBars);
    maker.add(size, PhaseName::Blocks, {0.5, 0.05});
    maker.turn_blocks_of(3);
    maker.pair_edges(size - 2);
    maker.turn_blocks_of(2);
    maker.pair_edges(5);
    return maker.finish({8000, 20'000, 300'000}, 200);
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
    return size < 6 ? four_or_five(size, maker) : six_or_seven(size, maker);
}

} // namespace cubist::reduction
