target_sources(cubist_vision PRIVATE
  appearance.cpp calibration.cpp clustering.cpp fitting.cpp inference.cpp labels.cpp layout.cpp
  layout_search.cpp legal_search.cpp linear.cpp piece_search.cpp verdict.cpp)
