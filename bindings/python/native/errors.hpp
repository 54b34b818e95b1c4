#pragma once

#include "cubist/request/answer.hpp"

#include <pybind11/pybind11.h>

namespace cubist::python {

/// As a `CubistError`.
inline pybind11::object to_python(const Error& error) {
    const pybind11::object fields = pybind11::module_::import("json").attr("loads")(
        error_fields(error, request::Blanks::LeftOut).text());
    return pybind11::module_::import("cubist._types").attr("error_from")(fields);
}

} // namespace cubist::python
