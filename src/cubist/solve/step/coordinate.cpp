#include "cubist/solve/step/coordinate.hpp"

#include "cubist/tables/table.hpp"

namespace cubist::step {
namespace {

constexpr Coordinate::Value no_value = 0xFFFF;
/// Pieces cannot share a slot, but that never rules out more than three pairs of values in four.
constexpr std::size_t most_pairs = 4 * Coordinate::most_values;

} // namespace

std::optional<Coordinate> Coordinate::of(const Feature& feature, const Generators& generators) {
    Coordinate result;
    result.turns_ = generators.turns().size();
    Part& part = result.parts_.emplace_back(Part{feature});
    std::vector<PlaceSet> found;
    const auto number = [&](PlaceSet places) {
        const auto [known, is_new] = part.numbers.try_emplace(places, found.size());
        if (is_new) {
            found.push_back(places);
        }
        return known->second;
    };
    for (const std::vector<PlaceSet>& values : feature.goals) {
        std::transform(values.begin(), values.end(),
                       std::back_inserter(result.goals_.emplace_back()), number);
    }
    for (std::size_t next = 0; next < found.size(); ++next) {
        if (found.size() > most_values) {
            return std::nullopt;
        }
        for (const Turn& turn : generators.turns()) {
            result.after_.push_back(number(feature.after(found[next], turn.effect)));
        }
    }
    result.after_.resize(result.after_.size() + lanes);
    return result;
}

std::optional<Coordinate> Coordinate::joined_with(const Coordinate& single) const {
    const std::size_t width = single.size();
    if (size() * width > most_pairs) {
        return std::nullopt;
    }
    Coordinate result;
    result.turns_ = turns_;
    result.parts_ = parts_;
    std::vector<Value>& joint = result.parts_.emplace_back(single.parts_.front()).joint;
    joint.assign(size() * width, no_value);
    std::vector<std::pair<Value, Value>> found;
    const auto number = [&](Value own, Value added) {
        Value& known = joint[own * width + added];
        if (known == no_value) {
            known = static_cast<Value>(found.size());
            found.emplace_back(own, added);
        }
        return known;
    };
    for (std::size_t alternative = 0; alternative < goals_.size(); ++alternative) {
        std::vector<Value>& values = result.goals_.emplace_back();
        for (const Value own : goals_[alternative]) {
            for (const Value added : single.goals_[alternative]) {
                values.push_back(number(own, added));
            }
        }
    }
    result.after_.reserve(std::min(size() * width, most_values) * turns_ + lanes);
    for (std::size_t next = 0; next < found.size(); ++next) {
        if (found.size() > most_values) {
            return std::nullopt;
        }
        const Value* own = after(found[next].first);
        const Value* added = single.after(found[next].second);
        for (std::size_t turn = 0; turn < turns_; ++turn) {
            result.after_.push_back(number(own[turn], added[turn]));
        }
    }
    result.after_.resize(result.after_.size() + lanes);
    return result;
}

std::optional<Coordinate::Value> Coordinate::value_in(const Position& position) const {
    Value value = 0;
    for (const Part& part : parts_) {
        const auto own = part.numbers.find(part.feature.value_in(position));
        if (own == part.numbers.end()) {
            return std::nullopt;
        }
        value = part.joint.empty() ? own->second
                                   : part.joint[value * part.numbers.size() + own->second];
        if (value == no_value) {
            return std::nullopt;
        }
    }
    return value;
}

std::uint64_t Coordinate::fingerprint() const {
    std::vector<std::uint64_t> sums{turns_, checksum(std::as_bytes(std::span(after_)))};
    for (const std::vector<Value>& values : goals_) {
        sums.push_back(checksum(std::as_bytes(std::span(values))));
    }
    return checksum(std::as_bytes(std::span(sums)));
}

std::vector<Coordinate> coordinates_of(const StepGoal& goal, const Generators& generators) {
    std::vector<Coordinate> coordinates;
    for (const Feature& feature : features_of(goal)) {
        std::optional<Coordinate> single = Coordinate::of(feature, generators);
        if (!single) {
            continue;
        }
        std::optional<Coordinate> joined;
        if (!coordinates.empty() && coordinates.back().orbit() == feature.orbit) {
            joined = coordinates.back().joined_with(*single);
        }
        if (joined) {
            coordinates.pop_back();
        }
        coordinates.push_back(std::move(joined ? *joined : *single));
    }
    return coordinates;
}

} // namespace cubist::step
