target_sources(cubist_solve PRIVATE
  attempt.cpp beam.cpp candidate.cpp coordinates.cpp costs.cpp finish.cpp generators.cpp
  indexing.cpp phase.cpp phase_maker.cpp phases.cpp places.cpp resources.cpp route.cpp search.cpp
  shortcut.cpp shortlist.cpp solver.cpp stickers.cpp trail.cpp)
