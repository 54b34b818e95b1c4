target_sources(cubist_robot PRIVATE
  five_faces.cpp legs.cpp model.cpp pace.cpp planner.cpp pocket_search.cpp router.cpp
  step_prices.cpp timed_search.cpp)
