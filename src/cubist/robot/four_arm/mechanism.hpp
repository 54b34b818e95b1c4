#pragma once

#include "cubist/robot/four_arm/drive.hpp"
#include "cubist/robot/kinds.hpp"
#include "cubist/robot/planning/router.hpp"

namespace cubist::robot::four_arm {

Kind kind();

class FourArms : public Mechanism {
public:
    explicit FourArms(Drive drive);

    std::unique_ptr<Planner> planner(TableStore& store,
                                     const SearchSettings& settings) const override;
    /// The cube ends up held just as the moves say, so that a later job can go on from there.
    Plan plan(const Algorithm& moves) const override;
    std::unique_ptr<Robot> open(const Surroundings& surroundings) const override;
    Abilities abilities() const override { return {.grips = true, .jogs = true}; }
    int way_back(int steps) const override { return drive_.way_back(steps); }

    const Drive& drive() const { return drive_; }
    const planning::Router& router() const { return *router_; }

private:
    Drive drive_;
    std::shared_ptr<const planning::Router> router_;
};

} // namespace cubist::robot::four_arm
