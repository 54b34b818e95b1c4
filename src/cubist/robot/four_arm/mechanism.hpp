#pragma once

#include "cubist/robot/four_arm/drive.hpp"
#include "cubist/robot/kinds.hpp"

namespace cubist::robot::four_arm {

Kind kind();

class FourArms : public Mechanism {
public:
    explicit FourArms(Drive drive) : drive_(std::move(drive)) {}

    std::unique_ptr<Planner> planner(TableStore& store,
                                     const SearchSettings& settings) const override;
    /// The cube ends up held just as the moves say, so that a later job can go on from there.
    Plan plan(const Algorithm& moves) const override;
    std::unique_ptr<Robot> open(const Surroundings& surroundings) const override;
    bool has_grippers() const override { return true; }
    int way_back(int steps) const override { return drive_.way_back(steps); }

    const Drive& drive() const { return drive_; }

private:
    Drive drive_;
};

} // namespace cubist::robot::four_arm
