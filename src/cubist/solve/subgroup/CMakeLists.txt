target_sources(cubist_solve PRIVATE ball.cpp chain.cpp group.cpp solver.cpp stages.cpp walk.cpp)
