# For Beast's HTTP parser, which is header-only.
find_package(Boost 1.74 CONFIG REQUIRED)

# HTTP, with no knowledge of cubes.
add_library(cubist_http STATIC connection.cpp exchange.cpp guards.cpp http.cpp http_server.cpp
                               request_head.cpp socket.cpp)
cubist_set_options(cubist_http)
target_include_directories(cubist_http PUBLIC .)
target_link_libraries(cubist_http PUBLIC cubist_common PRIVATE Boost::headers)

cubist_program(cubist-serve
  USES cubist::request cubist_http
  SOURCES app_files.cpp main.cpp request_body.cpp solve_api.cpp)
add_subdirectory(panel)
