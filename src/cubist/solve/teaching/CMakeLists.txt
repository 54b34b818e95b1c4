target_sources(cubist_solve PRIVATE
  cross.cpp cross_colour.cpp held_cube.cpp palette.cpp routes.cpp solver.cpp stickers.cpp)
