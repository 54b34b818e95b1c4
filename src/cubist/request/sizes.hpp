#pragma once

// Which sizes of cube a request's method takes, and what the user is told about the others.

#include "cubist/request/request.hpp"

namespace cubist::request {

/// Throws `InvalidArgument` if the option `size` names one that the method does not take.
void check_size_option(const Request& request);

/// The name of the method that will solve a cube of this size. The default method hands a 2x2x2 to
/// the optimal one, and a big cube to reduction. Throws the dialect's code if there is none.
std::string_view method_for(const Request& request, int size);

} // namespace cubist::request
