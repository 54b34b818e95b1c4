target_sources(cubist_robot PRIVATE controller.cpp mechanism.cpp virtual_controller.cpp)
