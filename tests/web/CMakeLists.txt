# What the browser tests in web/tests run.
add_executable(make_web_pictures make_pictures.cpp)
cubist_set_options(make_web_pictures)
target_link_libraries(make_web_pictures PRIVATE test_pictures)

add_custom_target(web_test_programs COMMAND make_web_pictures ${PROJECT_BINARY_DIR}/web-pictures)
add_dependencies(web_test_programs cubist cubist-serve)
