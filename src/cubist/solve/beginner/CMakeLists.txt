target_sources(cubist_solve PRIVATE cross.cpp pattern.cpp recipe.cpp solver.cpp tutorial.cpp)
