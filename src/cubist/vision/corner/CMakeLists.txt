target_sources(cubist_vision PRIVATE
  assembly.cpp layout.cpp locator.cpp looks.cpp matching.cpp photo_views.cpp pose.cpp reading.cpp
  sighting.cpp)
