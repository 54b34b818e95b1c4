target_sources(cubist_solve PRIVATE
  analyser.cpp best.cpp milestones.cpp reading.cpp reconstruction.cpp remainder.cpp stages.cpp)
