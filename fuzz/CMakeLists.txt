add_library(fuzz_targets STATIC
  batch.cpp bmp.cpp calibration.cpp facelets.cpp firmware.cpp notation.cpp replies.cpp resume.cpp
  rig.cpp table.cpp targets.cpp)
cubist_set_options(fuzz_targets)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(fuzz_targets PRIVATE -Og)
target_link_libraries(fuzz_targets PUBLIC test_support cubist_fmt
                                   PRIVATE cubist::batch cubist::robot cubist::media)
target_include_directories(fuzz_targets SYSTEM PRIVATE ${PROJECT_SOURCE_DIR}/firmware)

add_executable(fuzz_replay replay.cpp)
cubist_set_options(fuzz_replay)
target_link_libraries(fuzz_replay PRIVATE fuzz_targets)
add_test(NAME fuzz_seeds COMMAND fuzz_replay ${CMAKE_CURRENT_SOURCE_DIR}/seeds)

# Any compiler can compile the entry points, but only the preset "fuzz" can link them.
add_library(fuzz_entry OBJECT libfuzzer.cpp)
cubist_set_options(fuzz_entry)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer $<TARGET_OBJECTS:fuzz_entry>)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
