target_sources(cubist_solve PRIVATE
  attempt.cpp coordinate.cpp default_moves.cpp distance_table.cpp features.cpp fingers.cpp
  generators.cpp goal.cpp grips.cpp group.cpp listing.cpp named_goals.cpp perimeter.cpp position.cpp
  search.cpp solver.cpp space.cpp subsets.cpp table_plan.cpp walk.cpp)
