set(codec_packages libexif libheif libpng libturbojpeg libwebp stb)
find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(cubist_codecs IMPORTED_TARGET ${codec_packages})
endif()
cubist_module_needs(media cubist_codecs_FOUND
                    "pkg-config, libexif, libheif, libpng, TurboJPEG, libwebp and stb")

cubist_module(media
  USES vision os
  PUBLIC_HEADERS image_file.hpp
  SOURCES
    bmp_gif.cpp frame_source.cpp heif_references.cpp image_file.cpp jpeg.cpp png.cpp webp_heif.cpp
    video_writer.cpp)
set_target_properties(cubist_media PROPERTIES CUBIST_CODECS "${codec_packages}")
target_link_libraries(cubist_media PRIVATE PkgConfig::cubist_codecs)
