#include "cubist/solve/analysis/reading.hpp"

#include <algorithm>
#include <tuple>

namespace cubist::analysis {
namespace {

using step::Position;

/// Whether the frame's bottom colour is underneath.
bool is_level(const Frame& frame, const Position& cube) {
    return Facelets().after(frame.upright_grip(cube).rotation).at(Face::D, 1, 1) == 'D';
}

/// Every solution passes every milestone in the end, if only with its last move. The method and
/// the colours that were meant are those that reach them soonest. A cube that is half solved from
/// the start says more, by what is solved and by how it is held.
std::tuple<int, bool, int> fit_of(const Frame& frame, const std::vector<Position>& states) {
    int most = 0;
    int sum = 0;
    for (const Position& state : states) {
        most = std::max(most, pieces_solved_at(frame.milestone(state)));
        sum += most;
    }
    const int given = pieces_solved_at(frame.milestone(states.front()));
    if (given < pieces_solved_at(Milestone::ThreePairs)) {
        return {0, false, sum};
    }
    // Two whole layers are no accident, though Roux's blocks and corners are more pieces.
    const bool has_two_layers = cross_with(all_pairs).is_met(frame.upright(states.front()));
    const bool is_cfop = frame.method() == SpeedMethod::Cfop;
    return {given + (is_cfop && has_two_layers ? pieces_solved_at(Milestone::Cross) : 0),
            is_level(frame, states.front()), sum};
}

/// A tie goes to CFOP, and to the colours on D and L as the cube is held.
Frame likeliest_frame(const std::vector<Position>& states, std::optional<SpeedMethod> forced) {
    const Position centres =
        Frame(SpeedMethod::Cfop, Position()).upright_grip(states.front()).effect.inverse();
    std::optional<Frame> best;
    std::tuple<int, bool, int> most;
    for (const SpeedMethod method : {SpeedMethod::Cfop, SpeedMethod::Roux}) {
        for (const Grip& grip : grips()) {
            if (forced.value_or(method) != method) {
                break;
            }
            const Frame frame(method, centres * grip.effect);
            if (const auto fit = fit_of(frame, states); !best || fit > most) {
                most = fit;
                best = frame;
            }
        }
    }
    return best.value();
}

/// Cuts a solution into legs, one at a time.
class LegCutter {
public:
    LegCutter(const Frame& frame, const Position& start, Algorithm moves)
        : frame_(frame), start_(start), moves_(std::move(moves)) {}

    std::vector<Leg> cut() {
        if (const Milestone given = frame_.milestone(start_); given != Milestone::Nothing) {
            add_leg(0, given);
        }
        while (reached_ != Milestone::Solved) {
            if (!cut_next()) {
                add_leg(moves_.size(), next_milestone(frame_.method(), reached_));
                legs_.back().is_finished = false;
                return legs_;
            }
        }
        if (!moves_.empty()) {
            add_leg(moves_.size(), Milestone::Solved);
        }
        return legs_;
    }

private:
    /// False if the moves that are left reach no further milestone.
    bool cut_next() {
        Position state = start_;
        for (std::size_t made = 1; made <= moves_.size(); ++made) {
            state = state.after({moves_[made - 1]});
            if (const Milestone now = frame_.milestone(state); now > reached_) {
                if (!cut_inside_a_move(made, now)) {
                    add_leg(with_closing_rotations(made, now), now);
                }
                return true;
            }
        }
        return false;
    }

    /// Where R U R' is followed by R' F, people turn R U R2 F. The first stage's end then shows
    /// late or never, so the moves before it are searched for one that passes through it.
    bool cut_inside_a_move(std::size_t made, Milestone end) {
        // A cross that runs into the first pair is an x-cross.
        if (reached_ == Milestone::Nothing) {
            return false;
        }
        Position state = start_;
        for (std::size_t i = 0; i < made; ++i) {
            const Move whole = moves_[i];
            for (int turns = 1; turns < 4; ++turns) {
                const Move part = whole.with_turns(turns);
                const Milestone hidden = frame_.milestone(state.after({part}));
                const bool is_last = hidden == Milestone::Pll || hidden == Milestone::Solved;
                if (hidden > reached_ && !is_last &&
                    (i + 1 < made ? hidden <= end : hidden < end)) {
                    moves_[i] = whole.with_turns(whole.turns() - turns);
                    moves_.insert(moves_.begin() + i, part);
                    add_leg(i + 1, hidden);
                    legs_.back().cancels = true;
                    return true;
                }
            }
            state = state.after({whole});
        }
        return false;
    }

    /// A rotation belongs to the stage that it prepares, unless it undoes a tilt, as the x' after
    /// an A permutation does, or nothing is left to prepare.
    std::size_t with_closing_rotations(std::size_t made, Milestone now) const {
        std::size_t end = made;
        while (end < moves_.size() && moves_[end].layers() == Layers::Whole) {
            ++end;
        }
        if (now == Milestone::Solved) {
            return end;
        }
        for (std::size_t count = made; count <= end; ++count) {
            if (is_level(frame_, start_.after({moves_.begin(), moves_.begin() + count}))) {
                return count;
            }
        }
        return made;
    }

    /// The milestones that it passes over, if they are of the last layer, get legs without moves.
    void add_leg(std::size_t count, Milestone to) {
        const SpeedMethod method = frame_.method();
        const Milestone first = reached_ == Milestone::Solved ? to
                                : method == SpeedMethod::Cfop && reached_ < Milestone::F2l
                                    ? std::min(to, Milestone::F2l)
                                    : next_milestone(method, reached_);
        legs_.push_back({start_, {moves_.begin(), moves_.begin() + count}, reached_, first});
        moves_.erase(moves_.begin(), moves_.begin() + count);
        start_ = legs_.back().end();
        for (reached_ = first; reached_ != to; reached_ = legs_.back().to) {
            legs_.push_back({start_, {}, reached_, next_milestone(method, reached_)});
        }
    }

    const Frame& frame_;
    /// The cube where the next leg begins, and the moves from there on.
    Position start_;
    Algorithm moves_;
    Milestone reached_ = Milestone::Nothing;
    std::vector<Leg> legs_;
};

/// Beginners finish the first layer, and then put the middle layer's edges in alone.
bool is_layer_by_layer(const Frame& frame, const Leg& leg) {
    static const step::StepGoal layer = cross_with(0).with_solved("DFR DFL DBL DBR");
    const std::vector<Position> states = states_along(leg.start, leg.moves);
    return std::any_of(states.begin() + 1, states.end(), [&](const Position& state) {
        return layer.is_met(frame.upright(state)) && frame.milestone(state) <= Milestone::OnePair;
    });
}

/// Whether a person who follows the method could have meant these legs.
bool is_plausible(const Reading& reading, const Algorithm& moves) {
    // ZZ and Petrus complete the cross late, when two pairs or more are in place.
    constexpr int longest_xx_cross = 14;
    constexpr int longest_stage_before_last_layer = 40;
    const Leg& first = reading.legs.front();
    const int first_length = length(first.moves, Metric::Stm);
    const bool is_cfop = reading.frame.method() == SpeedMethod::Cfop;
    if (!first.is_finished ||
        (reading.legs.back().is_finished && 2 * first_length > length(moves, Metric::Stm)) ||
        (first.to == Milestone::TwoPairs && first_length > longest_xx_cross)) {
        return false;
    }
    if (!is_cfop) {
        // Skipping both CMLL and the last six edges is a chance of one in millions.
        return first_length == 0 || reading.legs.size() < 2 ||
               reading.frame.milestone(reading.legs[1].end()) != Milestone::Solved;
    }
    return std::none_of(reading.legs.begin(), reading.legs.end(), [&](const Leg& leg) {
        if (!leg.is_finished || leg.moves.empty() || leg.to > Milestone::F2l) {
            return false;
        }
        const int pairs =
            static_cast<int>(leg.to) - static_cast<int>(std::max(leg.from, Milestone::Cross));
        return pairs > 2 || length(leg.moves, Metric::Stm) > longest_stage_before_last_layer ||
               is_layer_by_layer(reading.frame, leg);
    });
}

} // namespace

std::vector<Position> states_along(const Position& start, const Algorithm& moves) {
    std::vector<Position> states{start};
    for (const Move move : moves) {
        states.push_back(states.back().after({move}));
    }
    return states;
}

std::optional<Reading> read_solve(const Position& start, const Algorithm& moves,
                                  std::optional<SpeedMethod> forced) {
    const Frame frame = likeliest_frame(states_along(start, moves), forced);
    Reading reading{frame, LegCutter(frame, start, moves).cut()};
    return forced || is_plausible(reading, moves) ? std::optional(std::move(reading))
                                                  : std::nullopt;
}

} // namespace cubist::analysis
