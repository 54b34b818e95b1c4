find_package(PkgConfig REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET libexif libheif libpng libturbojpeg libwebp stb)

cubist_module(media
  USES vision os
  PUBLIC_HEADERS image_file.hpp
  SOURCES
    bmp_gif.cpp frame_source.cpp image_file.cpp jpeg.cpp png.cpp webp_heif.cpp video_writer.cpp)
target_link_libraries(cubist_media PRIVATE PkgConfig::codecs)
