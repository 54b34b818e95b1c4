# The firmware's real images run on simulated chips.
find_path(CUBIST_SIMAVR_DIR sim_avr.h PATH_SUFFIXES simavr)
find_library(CUBIST_SIMAVR simavr)
if(NOT TARGET firmware OR NOT CUBIST_SIMAVR_DIR OR NOT CUBIST_SIMAVR)
  message(WARNING "Without gcc-avr and libsimavr, the four-arm robot's tests are left out")
  return()
endif()

add_library(test_chip STATIC firmware/chip.cpp)
cubist_set_options(test_chip)
target_include_directories(test_chip SYSTEM PRIVATE ${CUBIST_SIMAVR_DIR})
target_compile_definitions(test_chip PRIVATE CUBIST_FIRMWARE_DIR="${PROJECT_BINARY_DIR}/firmware")
target_link_libraries(test_chip PRIVATE test_support ${CUBIST_SIMAVR})
add_dependencies(test_chip firmware)

cubist_test(firmware USES test_chip firmware_core)
