cubist_program(cubist
  USES cubist::request cubist::batch
  SOURCES
    analyse_command.cpp analysis_text.cpp
    arguments.cpp batch.cpp cube_commands.cpp input_file.cpp main.cpp merge_command.cpp
    notes.cpp scramble_command.cpp search_status.cpp solution_text.cpp solve_command.cpp
    step_output.cpp tables_command.cpp)
