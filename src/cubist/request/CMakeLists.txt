# It grows with every new option, so none of it is installed.
cubist_module(request
  USES solve
  SOURCES
    answer.cpp cube_jobs.cpp dialect.cpp given.cpp json.cpp options.cpp picture.cpp
    quantities.cpp request.cpp scramble_job.cpp sizes.cpp solve_job.cpp solvers.cpp)

if(NOT EMSCRIPTEN)
  target_sources(cubist_request PRIVATE watched_tables.cpp)
endif()
