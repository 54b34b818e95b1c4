target_sources(cubist_vision PRIVATE blobs.cpp folding.cpp lattice.cpp outline.cpp sketch.cpp)
