target_sources(cubist_cube PRIVATE
  cells.cpp colour_words.cpp columns.cpp face_order.cpp line_parts.cpp links.cpp literal.cpp
  literal_cubes.cpp piece_arrays.cpp puzzle_names.cpp unwrap.cpp)
