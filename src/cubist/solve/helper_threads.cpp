#include "cubist/solve/helper_threads.hpp"

#include "cubist/os/parallel.hpp"

#include <system_error>

namespace cubist {

void HelperThreads::keep_busy(Search& search, unsigned threads) {
    if (busy_ > 0 || out_of_threads_) {
        return;
    }
    dismiss();
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    dismissed_ = false;
    while (std::unique_ptr<Search::Helper> helper = search.recruit()) {
        if (threads_.size() + 1 >= thread_count(threads)) {
            out_of_threads_ = threads_.empty();
            return;
        }
        ++busy_;
        try {
            threads_.emplace_back([this, own = std::move(helper)] { work(*own); });
        } catch (const std::system_error&) {
            --busy_;
            out_of_threads_ = threads_.empty();
            return;
        }
    }
}

void HelperThreads::work(Search::Helper& helper) {
    try {
        while (!dismissed_.load(std::memory_order_relaxed) && helper.advance()) {}
    } catch (...) {
        if (!dismissed_.exchange(true)) {
            failure_ = std::current_exception();
        }
    }
    --busy_;
}

void HelperThreads::dismiss() {
    dismissed_ = true;
    for (std::thread& thread : threads_) {
        thread.join();
    }
    threads_.clear();
}

} // namespace cubist
