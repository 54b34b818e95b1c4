# The man page and the completions, made from the programs' own options.
add_executable(cubist-manual commands.cpp completions.cpp main.cpp man_page.cpp)
cubist_set_options(cubist-manual)
target_compile_options(cubist-manual PRIVATE -O0)
target_link_libraries(cubist-manual PRIVATE cubist_common cubist::robot)

get_target_property(programs programs CUBIST_PROGRAMS)
set(descriptions "")
foreach(program IN LISTS programs)
  add_custom_command(OUTPUT ${program}.json
    COMMAND ${program} --describe-commands > ${program}.json
    DEPENDS ${program})
  list(APPEND descriptions ${program}.json)
endforeach()

set(pages cubist.1 cubist.bash cubist.zsh cubist.fish)
list(TRANSFORM pages APPEND .in OUTPUT_VARIABLE templates)
add_custom_command(OUTPUT ${pages}
  COMMAND cubist-manual ${CMAKE_CURRENT_SOURCE_DIR} . ${descriptions}
  DEPENDS cubist-manual ${descriptions} ${templates}
  VERBATIM)
add_custom_target(manual ALL DEPENDS ${pages})
