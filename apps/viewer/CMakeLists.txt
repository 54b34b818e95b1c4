find_package(PkgConfig REQUIRED)
pkg_check_modules(windowing IMPORTED_TARGET glfw3 imgui)
if(NOT windowing_FOUND)
  message(STATUS "No GLFW or Dear ImGui: leaving out the viewer")
  return()
endif()

cubist_program(cubist-view
  USES cubist_showing PkgConfig::windowing Threads::Threads ${CMAKE_DL_LIBS}
  SOURCES background_solver.cpp keys.cpp main.cpp panel.cpp session.cpp viewer.cpp window.cpp)
target_compile_definitions(cubist-view PRIVATE GLFW_INCLUDE_NONE)
