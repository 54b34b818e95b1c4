#pragma once

#include "cubist/robot/planning/legs.hpp"

namespace cubist::robot::planning {

inline constexpr std::size_t most_routed_moves = 2000;

/// Where a route starts, and how it must end.
struct Ends {
    int from = Model::start;
    /// Any state will do without it.
    std::optional<int> to = Model::start;
    /// Whether the cube must end up held just as the moves leave it.
    bool keeps_grip = false;
};

/// The quickest known way to a stance.
struct Arrival {
    int stance = 0;
    Time time{};
    /// Its last leg's way, and the place of the arrival before that in its own set.
    int way = 0;
    int previous = 0;
};

/// Every stance in which some turns can leave the machine. A slow one may be the best to go on
/// from.
class Arrivals {
public:
    explicit Arrivals(const Legs& legs) : places_(legs.stance_count()) {}

    /// Keeps it unless its stance is reached as quickly already.
    void offer(const Arrival& arrival);
    /// Offers every way to make `turn` after one of `earlier`.
    void extend(const Legs& legs, const Arrivals& earlier, AxisTurn turn);
    void clear() { all_.clear(); }

    const std::vector<Arrival>& all() const { return all_; }
    /// `Time::max()` if there is none.
    Time earliest() const;

private:
    std::vector<Arrival> all_;
    /// By stance. An entry counts only if `all_` agrees, so none needs clearing.
    std::vector<std::size_t> places_;
};

/// Finds the quickest actions that make given turns, in their order. On the way the cube may be
/// held in any way, and neighbouring moves about one axis merge.
class Router {
public:
    explicit Router(Model model);

    const Model& model() const { return model_; }
    const Legs& legs() const { return legs_; }
    /// The faces that it can always turn, by any amount. A 2x2x2 has only U, R and F.
    const std::vector<Face>& faces() const { return faces_; }
    /// The stances in which the start, or any turns after it, can leave the machine.
    const std::vector<int>& stances() const { return stances_; }

    /// Nothing if the machine cannot do it. Throws `LimitExceeded` beyond `most_routed_moves`.
    std::optional<Route> route(const Algorithm& moves, const Ends& ends = {}) const;
    /// What that route takes, or `Time::max()`.
    Time time_for(const Algorithm& moves, const Ends& ends = {}) const;
    /// The quickest way on from `arrivals` to a state, or to any, and perhaps to a grip.
    std::optional<Arrival> finish(const Arrivals& arrivals, std::optional<int> state,
                                  std::optional<int> grip = {}) const;

private:
    OwnTurns turns_for(const Algorithm& moves) const;

    Model model_;
    Legs legs_;
    std::vector<int> stances_;
    std::vector<Face> faces_;
};

} // namespace cubist::robot::planning
