// Analysing a solve, a slice of time at a time. The app's module leaves this file out, and with it
// all that only this file calls.

#include "cubist/request/analyse_job.hpp"
#include "task.hpp"

namespace cubist::wasm {

/// Gives a job, to be freed.
CUBIST_EXPORT char* analysis_create(Task* task, const char* text) {
    return reply(
        [&] { return address_of(new request::AnalyseJob(task->request, text, task->context)); });
}

/// Gives the answer, or null while there is more to do.
CUBIST_EXPORT char* analysis_advance(request::AnalyseJob* job, double milliseconds) {
    return reply_with_tables([&] {
        const double deadline = emscripten_get_now() + milliseconds;
        while (job->advance()) {
            if (emscripten_get_now() >= deadline) {
                return Json();
            }
        }
        return to_json(job->finish());
    });
}

CUBIST_EXPORT char* analysis_free(request::AnalyseJob* job) {
    return reply([&] { delete job; });
}

} // namespace cubist::wasm
