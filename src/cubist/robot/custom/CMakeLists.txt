target_sources(cubist_robot PRIVATE description.cpp mechanism.cpp)
