target_sources(cubist_solve PRIVATE pocket_scramble.cpp scrambler.cpp)
