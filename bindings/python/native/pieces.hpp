#pragma once

#include <pybind11/pybind11.h>

namespace cubist::python {

/// What `Cube` and `apply_many` need of the model.
void add_pieces(pybind11::module_& module);

} // namespace cubist::python
