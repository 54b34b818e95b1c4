target_sources(cubist_solve PRIVATE
  build.cpp filters.cpp fingerprint.cpp frames.cpp lane.cpp search.cpp seeds.cpp
  solver.cpp sweep.cpp)
