target_sources(cubist_robot PRIVATE
  base_firmware.cpp base_mechanism.cpp base_robot.cpp codes.cpp pi_actions.cpp pi_mechanism.cpp
  pi_robot.cpp servo_settings.cpp virtual_base.cpp virtual_servos.cpp)
