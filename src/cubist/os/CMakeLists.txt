cubist_module(os USES cube SOURCES child_process.cpp whole_file.cpp)
