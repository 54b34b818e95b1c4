#pragma once

// What C callers get back, and the fence that keeps exceptions from them.

#include "cubist.h"
#include "cubist/cube/error.hpp"

#include <new>

namespace cubist::c {

struct Success {
    std::string cube;
    std::string moves;
    int length = 0;
    bool optimal = false;
    std::string warning;
};

const cubist_result* to_result(Success success);
/// These two need no memory to say that there is none.
const cubist_result* to_result(ErrorCode code, const char* message) noexcept;
const cubist_result* out_of_memory() noexcept;

/// The `Success` that `work` gives, or whatever it throws.
template <class Work> const cubist_result* result_of(Work work) noexcept {
    try {
        return to_result(work());
    } catch (const Error& error) {
        return to_result(error.code(), error.what());
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    } catch (const std::exception& error) {
        return to_result(ErrorCode::Internal, error.what());
    } catch (...) {
        return to_result(ErrorCode::Internal, "an unknown exception was thrown");
    }
}

} // namespace cubist::c
