target_sources(cubist_vision PRIVATE
  blobs.cpp cell.cpp grid.cpp homography.cpp lattice.cpp pyramid.cpp quality.cpp repeats.cpp
  reports.cpp search.cpp seeds.cpp)
