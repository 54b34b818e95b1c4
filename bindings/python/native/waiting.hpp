#pragma once

// Working without the GIL.

#include "watch.hpp"

#include <pybind11/pybind11.h>

#include <future>
#include <thread>

namespace cubist::python {

namespace py = pybind11;

/// A path in a message may not be UTF-8.
inline py::str to_python_text(const std::string& text) {
    return py::bytes(text).attr("decode")("utf-8", "replace");
}

/// At exit, Python before 3.14 unwinds a daemon thread that asks for the GIL, and the frames above
/// would then free objects without it. So that thread ends its work, and waits here for the exit.
inline void retake_gil(PyThreadState* state, Watch* watch) {
    try {
        PyEval_RestoreThread(state);
    } catch (...) {
        if (watch != nullptr) {
            watch->cancel();
        }
        for (;;) {
            std::this_thread::sleep_for(std::chrono::hours(1));
        }
    }
}

template <class Work> auto without_gil(Work work, Watch* watch = nullptr) {
    std::packaged_task<decltype(work())()> task(std::move(work));
    PyThreadState* const state = PyEval_SaveThread();
    task();
    retake_gil(state, watch);
    return task.get_future().get();
}

/// Runs `work` on another thread, so that this one can hear of signals and of `cancel`, which is
/// None or has `is_set()`.
template <class Work> auto watched(py::handle cancel, Work work) {
    Watch watch;
    const auto listen = [&] {
        for (const std::string& warning : watch.take_warnings()) {
            py::module_::import("warnings")
                .attr("warn")(to_python_text(warning), py::handle(PyExc_RuntimeWarning));
        }
        if (PyErr_CheckSignals() != 0) {
            throw py::error_already_set();
        }
        if (!cancel.is_none() && py::bool_(cancel.attr("is_set")())) {
            watch.cancel();
        }
    };
    listen();
    auto result = std::async(std::launch::async, [&] { return work(watch); });
    const auto wait = [&] { return result.wait_for(std::chrono::milliseconds(20)); };
    try {
        for (bool over = false; !over; listen()) {
            over = without_gil(wait, &watch) == std::future_status::ready;
        }
    } catch (...) {
        watch.cancel();
        throw;
    }
    return result.get();
}

} // namespace cubist::python
