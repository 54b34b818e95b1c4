# What `render` and `view` share.
add_library(cubist_showing STATIC solving.cpp subject.cpp system_font.cpp)
cubist_set_options(cubist_showing)
target_include_directories(cubist_showing PUBLIC .)
target_link_libraries(cubist_showing PUBLIC cubist_common cubist::render_raster cubist::render_gl cubist::solve)

cubist_program(cubist-render
  USES cubist_showing cubist::media
  SOURCES film.cpp main.cpp request.cpp still.cpp)
