target_sources(cubist_vision PRIVATE
  alignment.cpp blobs.cpp folding.cpp lattice.cpp lighting.cpp marks.cpp outline.cpp page.cpp
  photographed.cpp proportions.cpp reading.cpp sketch.cpp straighten.cpp stripes.cpp tiles.cpp)
