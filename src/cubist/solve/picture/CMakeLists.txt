target_sources(cubist_solve PRIVATE search.cpp solver.cpp sweep.cpp tables.cpp twists.cpp)
