find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

cubist_program(cubist-serve
  USES cubist::solve PkgConfig::httplib
  SOURCES app_files.cpp guards.cpp http.cpp http_server.cpp main.cpp robot_turnstile.cpp
          solve_api.cpp)
target_include_directories(cubist-serve PRIVATE .)
add_subdirectory(panel)
if(httplib_VERSION VERSION_LESS 0.12)
  target_compile_definitions(cubist-serve PRIVATE CUBIST_HTTPLIB_0_11)
endif()
