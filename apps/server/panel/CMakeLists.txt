# The robot's control panel. The rest of the server knows only robot_panel.hpp and flags.hpp.
target_sources(cubist-serve PRIVATE job_dispatcher.cpp job_runner.cpp robot_panel.cpp routes.cpp
                                    state.cpp token.cpp)
target_link_libraries(cubist-serve PRIVATE cubist_robot_host)
