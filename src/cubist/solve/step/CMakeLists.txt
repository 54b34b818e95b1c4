target_sources(cubist_solve PRIVATE
  coordinate.cpp distance_table.cpp features.cpp generators.cpp goal.cpp grips.cpp group.cpp
  perimeter.cpp position.cpp solver.cpp space.cpp table_plan.cpp walk.cpp)
