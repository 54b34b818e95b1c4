target_sources(cubist_solve PRIVATE explanation.cpp solver.cpp)
