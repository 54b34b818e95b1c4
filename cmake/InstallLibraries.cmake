# The shared C library, the static C++ modules, and what lets other builds find them.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cubist)
set(pc_folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
set(generated ${PROJECT_BINARY_DIR}/package)
cubist_relative_path(pc_includedir ${pc_folder} ${CMAKE_INSTALL_INCLUDEDIR})

function(cubist_install_modules export)
  foreach(name IN LISTS ARGN)
    add_dependencies(installable cubist_${name})
    install(TARGETS cubist_${name} EXPORT ${export} ARCHIVE COMPONENT libcubist-dev
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    get_target_property(headers cubist_${name} CUBIST_PUBLIC_HEADERS)
    foreach(header IN LISTS headers)
      cmake_path(GET header PARENT_PATH folder)
      install(FILES src/cubist/${name}/${header} COMPONENT libcubist-dev
              DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cubist/${name}/${folder})
    endforeach()
  endforeach()
  install(EXPORT ${export} NAMESPACE cubist:: DESTINATION ${config_folder} COMPONENT libcubist-dev)
endfunction()

function(cubist_install_pc pc_name pc_description)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "LIBRARIES;REQUIRES")
  list(JOIN arg_LIBRARIES " " pc_libraries)
  list(JOIN arg_REQUIRES " " pc_requires)
  configure_file(cmake/cubist.pc.in ${generated}/${pc_name}.pc @ONLY)
  install(FILES ${generated}/${pc_name}.pc DESTINATION ${pc_folder} COMPONENT libcubist-dev)
endfunction()

add_dependencies(installable cubist_c)
install(TARGETS cubist_c EXPORT cubist-targets
        LIBRARY COMPONENT libcubist1 NAMELINK_COMPONENT libcubist-dev
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES bindings/c/cubist.h TYPE INCLUDE COMPONENT libcubist-dev)
cubist_install_pc(cubist "Solves and scrambles Rubik's Cubes, from C" LIBRARIES -lcubist)
cubist_install_licences(libcubist1 libfmt-dev libutfcpp-dev libxxhash-dev)

set(core_modules vision solve tables os cube)
if(TARGET cubist_render)
  list(PREPEND core_modules render)
endif()
cubist_install_modules(cubist-targets ${core_modules})
list(TRANSFORM core_modules PREPEND -lcubist_ OUTPUT_VARIABLE libraries)
cubist_install_pc(cubist-cpp "Solves, scans and draws Rubik's Cubes, from C++20"
                  LIBRARIES ${libraries} -pthread REQUIRES fmt)
cubist_install_licences(libcubist-dev libfmt-dev libglm-dev libutfcpp-dev libxxhash-dev)

# Apart from the rest, so that only its users need the codecs.
if(TARGET cubist_media)
  get_target_property(codecs cubist_media CUBIST_CODECS)
  cubist_install_modules(cubist-media-targets media)
  cubist_install_pc(cubist-media "Reads image files for Cubist's scanner"
                    LIBRARIES -lcubist_media REQUIRES cubist-cpp ${codecs})
endif()

configure_file(cmake/cubist-config.cmake.in ${generated}/cubist-config.cmake @ONLY)
write_basic_package_version_file(${generated}/cubist-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${generated}/cubist-config.cmake ${generated}/cubist-config-version.cmake
        DESTINATION ${config_folder} COMPONENT libcubist-dev)
