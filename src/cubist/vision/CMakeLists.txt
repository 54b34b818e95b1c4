cubist_module(vision USES cube PUBLIC_HEADERS image.hpp SOURCES image.cpp)
