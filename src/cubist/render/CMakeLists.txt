cubist_module(render USES cube
  PUBLIC_HEADERS camera.hpp drag.hpp palette.hpp player.hpp scene.hpp words.hpp
  SOURCES camera.cpp drag.cpp glyphs.cpp palette.cpp player.cpp scene.cpp shapes.cpp words.cpp)
target_link_libraries(cubist_render PRIVATE cubist_glm)
add_subdirectory(gl)
