# Each file of rigs/ is a built-in rig.
file(GLOB rig_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rigs/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rig_files})
set(rigs "")
foreach(rig_file IN LISTS rig_files)
  cmake_path(GET rig_file STEM rig_name)
  file(READ ${rig_file} rig_text)
  string(APPEND rigs "{\"${rig_name}\", R\"toml(${rig_text})toml\"},\n")
endforeach()
configure_file(built_in_rigs.cpp.in built_in_rigs.cpp @ONLY)

cubist_module(robot
  USES solve vision os
  SOURCES
    ${CMAKE_CURRENT_BINARY_DIR}/built_in_rigs.cpp acting_robot.cpp calibration.cpp calibration_file.cpp
    camera_set.cpp clock.cpp controller.cpp gpio.cpp held_colours.cpp kinds.cpp lab_values.cpp
    line_link.cpp optics.cpp other_schemes.cpp planned_mechanism.cpp port.cpp pwm.cpp rig.cpp
    rig_edit.cpp scene.cpp section.cpp serial_robot.cpp simulation.cpp stop.cpp text_file.cpp
    trace.cpp)
if(CMAKE_CROSSCOMPILING)
  # The host's copies do, since both libraries are header-only.
  find_path(CUBIST_TOML_DIR toml++/toml.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  cubist_isolate_headers(toml_headers ${CUBIST_TOML_DIR}/toml++ toml++)
  target_include_directories(cubist_robot SYSTEM PRIVATE ${toml_headers})
  find_path(CUBIST_JSON_DIR nlohmann/json.hpp PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  cubist_isolate_headers(json_headers ${CUBIST_JSON_DIR}/nlohmann nlohmann)
  target_include_directories(cubist_robot SYSTEM PRIVATE ${json_headers})
else()
  find_package(tomlplusplus 3.3 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  target_link_libraries(cubist_robot PRIVATE
    tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
endif()

# The planner and each kind of robot have a folder, which adds its own sources.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
