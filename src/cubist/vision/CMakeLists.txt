cubist_module(vision USES cube
  PUBLIC_HEADERS
    colour.hpp face.hpp image.hpp live.hpp net.hpp photos.hpp sample.hpp scan.hpp shapes.hpp
  SOURCES
    arrangement.cpp colour.cpp decoder.cpp drawing.cpp image.cpp net.cpp patches.cpp sample.cpp
    scan.cpp)
add_subdirectory(colour)
add_subdirectory(face)
add_subdirectory(net)
