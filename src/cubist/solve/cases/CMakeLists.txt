target_sources(cubist_solve PRIVATE cases.cpp cmll.cpp oll.cpp pll.cpp recognition.cpp)
