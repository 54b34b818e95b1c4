#include "cubist/batch/pipeline.hpp"

#include "cubist/os/parallel.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace cubist {
namespace {

/// How far the other threads may run ahead of one slow cube.
constexpr std::size_t window = 1 << 14;

class Run {
public:
    Run(const Pipeline& pipeline, ShardReader& records, std::atomic<bool>& stop)
        : pipeline_(pipeline), records_(records), stop_(stop) {}

    void operator()() {
        std::thread workers([this] {
            const unsigned threads = thread_count(pipeline_.threads);
            guarded([&] {
                parallel_for(threads, threads,
                             [this](std::size_t) { guarded([this] { work(); }); });
            });
            const std::scoped_lock lock(mutex_);
            finished_ = true;
            output_ready_.notify_one();
        });
        guarded([this] { write(); });
        workers.join();
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    struct Result {
        Outcome outcome;
        InputMark input;
    };

    template <class Action> void guarded(Action action) {
        try {
            action();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            failure_ = failure_ ? failure_ : std::current_exception();
            stop_ = true;
            has_gap_ = true;
            room_.notify_all();
        }
    }

    void work() {
        while (true) {
            std::unique_lock reading(reader_mutex_);
            const std::optional<Record> record = stop_ ? std::nullopt : records_.next();
            // A stop ends the input early, so this record may be only part of a line.
            if (!record || stop_) {
                return;
            }
            const std::size_t number = read_++;
            const InputMark input = records_.mark();
            const bool is_last = records_.is_finished();
            reading.unlock();

            Outcome outcome = pipeline_.work(*record, is_last);

            std::unique_lock lock(mutex_);
            if (stop_ && !pipeline_.writes_interrupted_work) {
                has_gap_ = true;
                room_.notify_all();
                return;
            }
            room_.wait(lock, [&] { return number < written_ + window || has_gap_; });
            if (number < written_ + window) {
                results_[number % window] = {std::move(outcome), input};
            }
            if (number == written_ && !resting_) {
                output_ready_.notify_one();
            }
        }
    }

    void write() {
        std::unique_lock lock(mutex_);
        Chunk chunk;
        while (true) {
            output_ready_.wait(lock, [&] { return results_[written_ % window] || finished_; });
            if (!results_[written_ % window]) {
                return;
            }
            collect(chunk);
            room_.notify_all();
            const bool more_to_come = read_ > written_ || !pipeline_.is_interactive;
            lock.unlock();
            pipeline_.write(chunk);
            lock.lock();
            // Waking for every line would cost a fast batch a tenth of its time.
            if (more_to_come) {
                resting_ = true;
                output_ready_.wait_for(lock, std::chrono::milliseconds(5),
                                       [&] { return finished_; });
                resting_ = false;
            }
        }
    }

    /// Refills `chunk` with the results that are next in order.
    void collect(Chunk& chunk) {
        chunk.text.clear();
        chunk.lines = chunk.errors = 0;
        while (const auto result = std::exchange(results_[written_ % window], std::nullopt)) {
            chunk.text += result->outcome.line;
            chunk.errors += result->outcome.is_error ? 1 : 0;
            chunk.input = result->input;
            ++chunk.lines;
            ++written_;
        }
    }

    const Pipeline& pipeline_;

    std::mutex reader_mutex_;
    ShardReader& records_;
    std::atomic<std::size_t> read_ = 0;
    std::atomic<bool>& stop_;

    std::mutex mutex_;
    std::condition_variable output_ready_;
    std::condition_variable room_;
    std::vector<std::optional<Result>> results_{window};
    std::size_t written_ = 0;
    /// Some result will never be written, so it is no use waiting for room.
    bool has_gap_ = false;
    bool resting_ = false;
    bool finished_ = false;
    std::exception_ptr failure_;
};

} // namespace

void run(const Pipeline& pipeline, ShardReader& records, std::atomic<bool>& stop) {
    Run(pipeline, records, stop)();
}

} // namespace cubist
