#pragma once

// For the one file of the server that includes CLI11.

#include "options.hpp"
#include "robot_panel.hpp"

namespace cubist::server {

inline void add_robot_options(CLI::App& app, RobotOptions& options) {
    CLI::Option* rig = cli::add_text(app, "--rig", options.rig, "RIG",
                                     "Add a control panel for this rig file or built-in rig");
    CLI::Option* simulate =
        cli::add_text(app, "--simulate", options.simulate, "CUBE",
                      "Drive a simulated robot that holds this cube; '' is solved")
            ->needs(rig);
    cli::add_number(app, "--pace", options.pace, 1, 1'000'000,
                    "Simulate this many times faster than life (default: 3)")
        ->needs(simulate);
    app.add_option("--fault", options.faults, "Make the simulation fail, as for cubist robot")
        ->type_name("FAULT")
        ->allow_extra_args(false)
        ->needs(simulate);
}

} // namespace cubist::server
