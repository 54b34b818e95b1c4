target_sources(cubist_robot PRIVATE
  acknowledging_boards.cpp actions.cpp arms.cpp boards.cpp checker.cpp drive.cpp
  mechanism.cpp route.cpp simulator.cpp soltvvo_firmware.cpp
  virtual_arms.cpp virtual_board.cpp)
target_link_libraries(cubist_robot PRIVATE $<BUILD_INTERFACE:firmware_core>)
