target_sources(cubist_vision PRIVATE memory.cpp tracker.cpp ../hand.cpp)
