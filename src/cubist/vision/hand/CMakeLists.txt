target_sources(cubist_vision PRIVATE memory.cpp tracker.cpp turn_check.cpp)
