#pragma once

#include <pybind11/pybind11.h>

namespace cubist::python {

/// `scan` and `HandScanner`. A picture is a buffer of bytes, of any strides, with 3 or 4 channels.
void add_scanning(pybind11::module_& module);

} // namespace cubist::python
