cubist_module(os USES cube SOURCES parallel.cpp)

if(NOT EMSCRIPTEN)
  target_sources(cubist_os PRIVATE child_process.cpp file.cpp lines.cpp overwriting.cpp whole_file.cpp)
  target_link_libraries(cubist_os PRIVATE Threads::Threads)
endif()
