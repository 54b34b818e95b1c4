find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

cubist_program(cubist-serve
  USES cubist::solve PkgConfig::httplib
  SOURCES app_files.cpp guards.cpp http.cpp http_server.cpp main.cpp solve_api.cpp)
target_sources(cubist-serve PRIVATE robot_api.cpp robot_desk.cpp robot_jobs.cpp robot_panel.cpp
                                    robot_state.cpp robot_token.cpp robot_turnstile.cpp)
target_link_libraries(cubist-serve PRIVATE cubist_robot_host)
if(httplib_VERSION VERSION_LESS 0.12)
  target_compile_definitions(cubist-serve PRIVATE CUBIST_HTTPLIB_0_11)
endif()
