cubist_module(render USES cube
  PUBLIC_HEADERS camera.hpp drag.hpp look.hpp palette.hpp player.hpp scene.hpp words.hpp
  SOURCES
    camera.cpp drag.cpp drawing.cpp glyphs.cpp net.cpp palette.cpp player.cpp scene.cpp shapes.cpp
    sheet.cpp words.cpp)
target_link_libraries(cubist_render PRIVATE cubist_glm)

# A browser turns SVG into pixels by itself.
if(NOT CMAKE_CROSSCOMPILING)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
  target_sources(cubist_render PRIVATE font.cpp raster.cpp)
  target_link_libraries(cubist_render PRIVATE PkgConfig::stb)
endif()

add_subdirectory(gl)
