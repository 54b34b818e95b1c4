target_sources(cubist_vision PRIVATE
  assembly.cpp assignment.cpp decoder.cpp face_search.cpp grids.cpp margins.cpp photo_sizes.cpp
  pieces.cpp sizes.cpp verdict.cpp)
