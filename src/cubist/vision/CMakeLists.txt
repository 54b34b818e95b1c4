cubist_module(vision USES cube
  PUBLIC_HEADERS
    colour.hpp face.hpp hand.hpp image.hpp live.hpp net.hpp photos.hpp sample.hpp scan.hpp
    shapes.hpp
  SOURCES
    arrangement.cpp colour.cpp decoder.cpp drawing.cpp face.cpp hand.cpp image.cpp live.cpp net.cpp
    other_faces.cpp patches.cpp photos.cpp rotations.cpp sample.cpp scan.cpp sizes.cpp)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 sees an overflow in its own vector code for std::next_permutation of six bytes, and
  # notes that GCC 10 changed how pairs of floats are passed.
  target_compile_options(cubist_vision PRIVATE -Wno-stringop-overflow -Wno-psabi)
endif()
add_subdirectory(big)
add_subdirectory(colour)
add_subdirectory(corner)
add_subdirectory(face)
add_subdirectory(hand)
add_subdirectory(net)
