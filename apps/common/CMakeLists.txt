add_library(cubist_common STATIC
  candidates.cpp
  companions.cpp console.cpp cube_argument.cpp description.cpp interrupt.cpp net_art.cpp
  options.cpp program.cpp progress_bar.cpp quantities.cpp user_cache.cpp)
cubist_set_options(cubist_common)
target_include_directories(cubist_common PUBLIC .)
target_compile_definitions(cubist_common PUBLIC CUBIST_VERSION="${PROJECT_VERSION}")
target_link_libraries(cubist_common
  PUBLIC cubist::request cubist::os cubist_fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
