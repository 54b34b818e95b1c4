target_sources(cubist_vision PRIVATE
  appearance.cpp arrangement_search.cpp calibration.cpp clues.cpp clustering.cpp
  face_arrangement.cpp fitting.cpp inference.cpp labels.cpp legal_search.cpp linear.cpp
  piece_search.cpp verdict.cpp weighing.cpp)
