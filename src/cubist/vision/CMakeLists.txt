cubist_module(vision USES cube
  PUBLIC_HEADERS face.hpp live.hpp photos.hpp
    arrangement.hpp colour.hpp decoder.hpp image.hpp net.hpp patches.hpp sample.hpp scan.hpp
    shapes.hpp
  SOURCES
    arrangement.cpp colour.cpp decoder.cpp drawing.cpp image.cpp net.cpp patches.cpp sample.cpp
    scan.cpp)
add_subdirectory(colour)
add_subdirectory(face)
add_subdirectory(net)
