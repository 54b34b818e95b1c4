cubist_module(cube
  PUBLIC_HEADERS
    algorithm.hpp cube.hpp error.hpp facelets.hpp input.hpp move.hpp net.hpp random.hpp
    parts/observed_cube.hpp parts/part.hpp parts/parts_cube.hpp parts/turn.hpp
  SOURCES
    algorithm.cpp assemblies.cpp completion.cpp cube.cpp cubies.cpp diagnosis.cpp error.cpp
    facelets.cpp geometry.cpp input.cpp inspection.cpp move.cpp net.cpp notation.cpp pieces.cpp
    random.cpp repair.cpp scheme.cpp simplify.cpp sticker_text.cpp symmetry.cpp text.cpp)
add_subdirectory(parts)
