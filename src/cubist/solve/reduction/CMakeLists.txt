target_sources(cubist_solve PRIVATE
  all_edges.cpp arrangement.cpp attempt.cpp beam.cpp candidate.cpp chain.cpp coordinate.cpp
  distances.cpp finish.cpp four_edges.cpp generators.cpp indexing.cpp ladder.cpp mending.cpp
  parity.cpp phase.cpp phase_maker.cpp phases.cpp places.cpp resources.cpp route.cpp search.cpp
  shortcut.cpp shortlist.cpp solver.cpp step.cpp stickers.cpp subset.cpp sweep.cpp tables.cpp
  trail.cpp)
