cubist_program(cubist-scan
  USES cubist_robot_host Threads::Threads
  SOURCES
    files.cpp frames.cpp live.cpp main.cpp net.cpp photos.cpp preview.cpp report.cpp
    report_json.cpp request.cpp rig.cpp screen.cpp)
