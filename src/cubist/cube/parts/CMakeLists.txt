target_sources(cubist_cube PRIVATE
  frames.cpp observed_cube.cpp part.cpp parts_cube.cpp poses.cpp stickers.cpp turn.cpp)
