#pragma once

#include "cubist/robot/controller.hpp"
#include "support/checks.hpp"

namespace cubist::robot {

using namespace cubist::testing;

inline Rig rig_with(const std::string& base, const std::string& changes = {}) {
    return parse_rig("base = '" + base + "'\n" + changes);
}

inline Rig six_motor_with(const std::string& changes) { return rig_with("six-motor", changes); }

/// Builds each table once.
class RememberingStore : public TableStore {
public:
    Table obtain(const TableRecipe& recipe) override {
        if (!tables_.contains(recipe.name)) {
            tables_.emplace(recipe.name, TableStore::obtain(recipe));
        }
        return tables_.at(recipe.name);
    }

private:
    std::map<std::string, Table> tables_;
};

inline const SearchSettings hasty{.time = std::chrono::milliseconds(0), .threads = 1};

/// A simulated robot, with a configuration folder of its own.
class Workshop {
public:
    explicit Workshop(const std::string& changes = {}, const Facelets& cube = Facelets(),
                      const std::vector<std::string>& faults = {})
        : Workshop(six_motor_with(changes), cube, faults) {}
    Workshop(Rig rig, const Facelets& cube, const std::vector<std::string>& faults = {})
        : robot(std::move(rig), store(), setup(cube, faults)) {}

    const Facelets& cube() const { return robot.simulation()->cube(); }
    std::string cube_letters() const { return robot.rig().optics.lettered(cube()).str(); }

    static TableStore& store() {
        static RememberingStore tables;
        return tables;
    }

    ScratchDirectory home;
    Controller robot;

private:
    Setup setup(const Facelets& cube, const std::vector<std::string>& faults) const {
        setenv("XDG_CONFIG_HOME", home.path().c_str(), 1);
        SimulationSettings simulation{cube};
        for (const std::string& fault : faults) {
            simulation.faults.add(fault);
        }
        return {.simulation = simulation, .trace = true};
    }
};

template <class Action> Halt halt_of(Action action) {
    try {
        action();
    } catch (const Halt& halt) {
        return halt;
    }
    throw std::logic_error("the robot did not halt");
}

} // namespace cubist::robot
