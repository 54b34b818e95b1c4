# The Debian packages. dpkg-shlibdeps finds the libraries that each one links; listed here is what
# it runs or loads besides.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_CONTACT "Cubist contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Rubik's Cube solver")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianLayout.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

function(cubist_package name section description)
  set(fields DEPENDS RECOMMENDS SUGGESTS)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "${fields}")
  string(TOUPPER CPACK_DEBIAN_${name} prefix)
  set(${prefix}_PACKAGE_NAME ${name} PARENT_SCOPE)
  set(${prefix}_PACKAGE_SECTION ${section} PARENT_SCOPE)
  set(${prefix}_DESCRIPTION "${description}" PARENT_SCOPE)
  foreach(field IN LISTS fields)
    if(arg_${field})
      list(JOIN arg_${field} ", " packages)
      set(${prefix}_PACKAGE_${field} "${packages}" PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

set(same "(= ${PROJECT_VERSION})")
set(mesa "libgl1-mesa-dri")

cubist_package(cubist games "The command line: solve, scramble, check, batches and tables."
  SUGGESTS cubist-scan cubist-render cubist-view cubist-serve cubist-robot)
cubist_package(cubist-scan games "cubist scan: reads a cube from a net, photos or a camera."
  DEPENDS "cubist ${same}" RECOMMENDS ffmpeg)
cubist_package(cubist-render games "cubist render: pictures and videos of cubes and solutions."
  DEPENDS "cubist ${same}" RECOMMENDS ffmpeg fonts-dejavu-core ${mesa} SUGGESTS cubist-scan)
cubist_package(cubist-view games "cubist view: a cube to turn and solve in a 3D window."
  DEPENDS "cubist ${same}" RECOMMENDS fonts-dejavu-core ${mesa} SUGGESTS cubist-scan)
cubist_package(cubist-serve games "cubist serve: the browser app, and the robots' control panel."
  DEPENDS "cubist ${same}" SUGGESTS cubist-robot ffmpeg)
cubist_package(cubist-robot electronics "cubist robot: drives robots. With rig files and firmware."
  DEPENDS "cubist ${same}" RECOMMENDS ffmpeg SUGGESTS avrdude cubist-scan)
cubist_package(libcubist1 libs "The shared C library.")
cubist_package(libcubist-dev libdevel "Headers and static libraries for C and C++."
  DEPENDS "libcubist1 ${same}" libfmt-dev
  SUGGESTS libexif-dev libheif-dev libpng-dev libstb-dev libturbojpeg0-dev libwebp-dev pkg-config)

include(CPack)
