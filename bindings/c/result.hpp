#pragma once

// What C callers get back, and the fence that keeps exceptions from them.

#include "cubist.h"
#include "cubist/request/answer.hpp"

namespace cubist::c {

/// The fields of a `cubist_result`, with strings of their own.
struct Fields {
    std::string json;
    std::string cube;
    std::string moves;
    int length = 0;
    bool optimal = false;
    int lower_bound = 0;
    std::vector<std::string> list;
    /// Each becomes a line of the message.
    std::vector<std::string> messages;
};

const cubist_result* to_result(Fields fields);
/// For the exception that is being handled. It needs no memory to say that there is none.
const cubist_result* current_failure() noexcept;

/// The `Fields` that `work` gives, or whatever it throws.
template <class Work> const cubist_result* result_of(Work work) noexcept {
    try {
        return to_result(work());
    } catch (...) {
        return current_failure();
    }
}

} // namespace cubist::c
