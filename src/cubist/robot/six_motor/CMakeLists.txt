target_sources(cubist_robot PRIVATE
  drive.cpp four_wire.cpp machine.cpp mechanism.cpp motion.cpp settings.cpp simulated_motors.cpp
  step_dir.cpp)
