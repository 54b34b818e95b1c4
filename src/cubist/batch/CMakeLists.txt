cubist_module(batch
  USES cube os
  SOURCES
    checksum.cpp documents.cpp headings.cpp journal.cpp lines_ahead.cpp merge.cpp
    output_file.cpp pipeline.cpp records.cpp shard.cpp sticker_rows.cpp)
target_link_libraries(cubist_batch PRIVATE cubist_xxhash Threads::Threads)
