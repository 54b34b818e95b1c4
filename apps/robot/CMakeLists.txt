# What any program needs to drive a real robot.
add_library(cubist_robot_host STATIC real_cameras.cpp signal_guard.cpp users_rig.cpp)
cubist_set_options(cubist_robot_host)
target_include_directories(cubist_robot_host PUBLIC .)
target_link_libraries(cubist_robot_host PUBLIC cubist_common cubist::robot cubist::media)

cubist_program(cubist-robot
  USES cubist_robot_host
  SOURCES commands.cpp main.cpp operator.cpp request.cpp)
