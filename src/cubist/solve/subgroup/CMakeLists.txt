target_sources(cubist_solve PRIVATE
  chain.cpp coset_distances.cpp group.cpp solver.cpp stages.cpp walk.cpp)
