target_sources(cubist_vision PRIVATE assembly.cpp assignment.cpp decoder.cpp margins.cpp pieces.cpp
                                     sizes.cpp verdict.cpp)
