target_sources(cubist_vision PRIVATE
  assembly.cpp assignment.cpp block.cpp burnt_out.cpp decoder.cpp face_search.cpp fingers.cpp
  glare.cpp grids.cpp likeness.cpp margins.cpp photo_sizes.cpp pieces.cpp seams.cpp verdict.cpp)
