target_sources(cubist_vision PRIVATE quality.cpp)
target_sources(cubist_vision PRIVATE blobs.cpp cell.cpp grid.cpp homography.cpp lattice.cpp
                                     pyramid.cpp repeats.cpp reports.cpp search.cpp seeds.cpp ../face.cpp
                                     ../live.cpp ../photos.cpp)
