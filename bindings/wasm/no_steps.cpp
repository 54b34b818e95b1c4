// The app has no screens for steps or subsets, so its module leaves their search out of the first
// download. These functions take the place of the library's.

#include "cubist/request/step_job.hpp"

namespace cubist::request {

std::unique_ptr<StepJob> make_step_job(const Request& /*request*/, const Context& /*context*/) {
    throw Error(ErrorCode::InvalidArgument, "the app solves only whole cubes, by face turns");
}

ScrambleMaker make_subset_scrambler(const Request& /*request*/, const Context& /*context*/) {
    throw Error(ErrorCode::InvalidArgument, "the app scrambles only whole cubes");
}

} // namespace cubist::request
