target_sources(cubist_solve PRIVATE big_scramble.cpp pocket_scramble.cpp scrambler.cpp)
