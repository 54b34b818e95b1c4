#pragma once

#include "cubist/solve/step/solver.hpp"

namespace cubist::step {

/// A kind of position to practise: those that meet a goal.
struct Subset {
    StepGoal goal;
    /// Only those whose shortest cross on D has this many moves.
    std::optional<int> cross_length;
};

/// For messages and help, such as "pll" and "cross-N".
std::vector<std::string> subset_names();
/// By one of those names, or by that of a case, such as "sune". Nothing if there is none. Throws
/// `InvalidArgument` if it is not for this size.
std::optional<Subset> find_subset(std::string_view name, int size);

/// Draws the positions of a subset that some turns can make, each as often as another.
class SubsetSampler {
public:
    /// Throws `InvalidArgument` if it finds none but the solved cube.
    SubsetSampler(Subset subset, const Generators& generators, TableStore& tables);

    /// Never the solved cube.
    Position draw(Random& random) const;
    /// How many positions the turns can make, in the subset or not.
    double group_order() const { return group_.order(); }

private:
    std::optional<Group::Sample> propose(Random& random) const;

    Subset subset_;
    Group group_;
    std::unique_ptr<StepSolver> cross_;
    /// The most that any sample was seen to have.
    double most_choices_ = 0;
};

} // namespace cubist::step
