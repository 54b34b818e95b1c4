add_executable(cubist-bench-vision
  big.cpp
  colours.cpp
  corners.cpp
  hand.cpp
  main.cpp
  nets.cpp
  photos.cpp
  scenes.cpp
  speed.cpp
  tally.cpp)
cubist_set_options(cubist-bench-vision)
target_compile_options(cubist-bench-vision PRIVATE -O1)
target_compile_definitions(cubist-bench-vision PRIVATE CUBIST_PROGRAM="$<TARGET_FILE:cubist>")
add_dependencies(cubist-bench-vision cubist cubist-scan)
target_include_directories(cubist-bench-vision PRIVATE ..)
target_link_libraries(cubist-bench-vision PRIVATE cubist::media test_pictures cubist_fmt CLI11::CLI11)
