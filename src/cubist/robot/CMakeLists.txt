# Each file of rigs/ is a built-in rig.
file(GLOB rig_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rigs/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rig_files})
set(rigs "")
foreach(rig_file IN LISTS rig_files)
  cmake_path(GET rig_file STEM rig_name)
  file(READ ${rig_file} rig_text)
  string(PREPEND rigs "{\"${rig_name}\", R\"toml(${rig_text})toml\"},\n")
endforeach()
configure_file(built_in_rigs.cpp.in built_in_rigs.cpp @ONLY)

cubist_module(robot
  USES solve vision os
  SOURCES
    ${CMAKE_CURRENT_BINARY_DIR}/built_in_rigs.cpp calibration.cpp calibration_file.cpp
    camera_set.cpp clock.cpp controller.cpp gpio.cpp held_colours.cpp kinds.cpp lab_values.cpp
    optics.cpp other_schemes.cpp rig.cpp
    rig_edit.cpp scene.cpp section.cpp simulation.cpp stop.cpp text_file.cpp trace.cpp)
if(CMAKE_CROSSCOMPILING)
  # The host's copy does, since toml++ is header-only by default.
  find_path(CUBIST_TOML_DIR toml++/toml.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  cubist_isolate_headers(toml_headers ${CUBIST_TOML_DIR}/toml++ toml++)
  target_include_directories(cubist_robot SYSTEM PRIVATE ${toml_headers})
else()
  find_package(tomlplusplus 3.3 REQUIRED)
  target_link_libraries(cubist_robot PRIVATE tomlplusplus::tomlplusplus)
endif()

# A folder for each kind of robot, which adds its own sources.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
