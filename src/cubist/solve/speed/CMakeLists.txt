target_sources(cubist_solve PRIVATE chain.cpp grips.cpp last_layer.cpp solver.cpp)
