# The extension module of the Python package. backend/ builds this project when pip asks.
cmake_minimum_required(VERSION 3.25)
set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
project(cubist_python LANGUAGES CXX)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF) # pybind11 would turn it on, for a slow link.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)

add_subdirectory(../.. cubist)
if(NOT TARGET cubist::render)
  message(FATAL_ERROR "The Python package needs GLM.")
endif()
# So that a wheel needs only the C++ runtime.
set_property(TARGET cubist_fmt PROPERTY INTERFACE_LINK_LIBRARIES fmt::fmt-header-only)

pybind11_add_module(_core native/module.cpp native/pictures.cpp native/pieces.cpp
                          native/requests.cpp native/scanning.cpp)
cubist_set_options(_core)
target_link_libraries(_core PRIVATE cubist::request cubist::vision cubist::render)
