cubist_program(cubist
  USES cubist::solve cubist::batch
  SOURCES
    arguments.cpp batch.cpp cube_commands.cpp input_file.cpp main.cpp merge_command.cpp
    scramble_command.cpp search_status.cpp solution_text.cpp solve_command.cpp
    solve_job.cpp tables_command.cpp)
