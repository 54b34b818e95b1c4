#include "solve_api.hpp"

#include "cubist/os/parallel.hpp"
#include "cubist/request/analyse_job.hpp"
#include "cubist/request/cube_jobs.hpp"
#include "cubist/request/scramble_job.hpp"
#include "cubist/request/solve_job.hpp"
#include "cubist/request/watched_tables.hpp"
#include "cubist/solve/step/report.hpp"
#include "cubist/solve/step/solver.hpp"
#include "request_body.hpp"

#include <nlohmann/json.hpp>

#include <condition_variable>
#include <future>
#include <mutex>
#include <utility>

namespace cubist::server {
namespace {

constexpr const char* json_lines_type = "application/x-ndjson";
/// Lines wait in memory for a slow client, so there must be an end to them.
constexpr std::uint64_t most_scrambles = 10'000;
constexpr std::uint64_t most_random_moves = 1'000'000;
/// A batch of lists has no such end, so its work waits while this much is unsent.
constexpr std::size_t most_unsent_bytes = 1 << 20;

/// One of a limited number, for as long as it is held.
class Place {
public:
    Place(std::atomic<int>& taken, int most) : taken_(taken) {
        int before = taken;
        while (before < most && !taken.compare_exchange_weak(before, before + 1)) {}
        is_held_ = before < most;
    }
    ~Place() { leave(); }
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;

    bool is_held() const { return is_held_; }
    void leave() { taken_ -= std::exchange(is_held_, false) ? 1 : 0; }

private:
    std::atomic<int>& taken_;
    bool is_held_;
};

/// The answer to a cube of a batch, or the error that takes its place.
template <class Answer> std::string batch_line(Answer answer) {
    try {
        return answer().line();
    } catch (const request::Refusal&) {
        throw;
    } catch (const Error& error) {
        return request::to_json(error).line();
    }
}

/// Solving, scrambling or analysing for one client. It has solvers of its own, which are quick to
/// make, so it finds the tables that were built since the last.
class Work {
public:
    /// Throws what is wrong with the request or with its one cube, while the status can still tell.
    Work(RequestBody body, const cli::Console& console)
        : body_(std::move(body)),
          tables_(TableCache::default_directory(),
                  {body_.request.threads, [this](double share) { report_table(share); }, &cancel_},
                  [&console](const std::string& text) { console.note("warning: " + text); }) {
        const request::Context context{solvers_, tables_, &cancel_};
        if (body_.request.command == request::Command::Scramble) {
            const std::uint64_t count = body_.request.count;
            expect(count <= most_scrambles &&
                       count * body_.request.moves.value_or(0) <= most_random_moves,
                   "count", "at most 10000, and make at most a million moves in all");
            scrambles_.emplace(body_.request, context);
            return;
        }
        if (body_.request.command == request::Command::Analyse) {
            analysis_.emplace(body_.request, body_.texts.front(), context);
            return;
        }
        job_.emplace(body_.request, context);
        if (!body_.is_batch) {
            read(body_.texts.front());
        }
    }

    /// Works on another thread, so that this one can notice when the client goes.
    void run_while_wanted(const Feed& feed) {
        auto done = std::async(std::launch::async, [this] { run(); });
        for (bool over = false; !over;) {
            over = done.wait_for(std::chrono::milliseconds(25)) == std::future_status::ready;
            if (const std::string lines = take_unsent(); !lines.empty()) {
                feed.send(lines);
            }
            cancel_ = cancel_ || !feed.is_open();
        }
        done.get();
    }

private:
    void run() {
        if (analysis_) {
            send(to_json(analysis_->finish()).line());
        } else if (scrambles_) {
            scramble();
        } else {
            solve_all();
        }
    }

    void scramble() {
        for (auto made = scrambles_->next(); !made.empty(); made = scrambles_->next()) {
            for (const request::Scrambled& one : made) {
                send(to_json(one).line());
            }
        }
    }

    void solve_all() {
        if (!body_.is_batch) {
            send(solve(body_.texts.front()).line());
            return;
        }
        for (const std::string& cube : body_.texts) {
            wait_for_client();
            stop_if_cancelled();
            send(batch_line([&] { return solve(cube); }));
        }
    }

    request::Question read(const std::string& cube) const {
        request::Question question = job_->read(cube);
        // Unlike the optimal method, a step builds tables as large as it is allowed.
        expect(!question.answer.step ||
                   body_.request.memory.value_or(0) <= step::StepSolver::default_memory,
               "memory", "no more than its default for a goal, a list or other moves");
        return question;
    }

    request::Json solve(const std::string& cube) {
        request::Question question = read(cube);
        const std::shared_ptr<const step::Report> step = question.answer.step;
        job_->solver(question.answer.size());
        const auto started = std::chrono::steady_clock::now();
        const auto seconds = [&] {
            return request::Seconds(std::chrono::steady_clock::now() - started).count();
        };
        question.options.on_improvement = [&](const Solution& best) {
            report({{"event", "improved"},
                    {"solution", step ? step->best.value().text() : to_string(best.moves)},
                    {"length", best.length},
                    {"seconds", seconds()}});
        };
        question.options.on_lower_bound = [&](int bound) {
            report({{"event", "bound"}, {"lower_bound", bound}, {"seconds", seconds()}});
        };
        return to_json(job_->solve(std::move(question)));
    }

    void wait_for_client() {
        std::unique_lock lock(mutex_);
        while (unsent_.size() > most_unsent_bytes && !cancel_) {
            taken_.wait_for(lock, std::chrono::milliseconds(25));
        }
    }

    void stop_if_cancelled() const {
        if (cancel_) {
            throw Error(ErrorCode::Cancelled, "the server is stopping");
        }
    }

    void report_table(double share) {
        if (const int now = static_cast<int>(100 * share); std::exchange(percent_, now) != now) {
            report({{"event", "table"}, {"fraction", now / 100.0}});
        }
    }

    void report(const Json& event) {
        if (body_.wants_progress) {
            send(cli::json_line(event));
        }
    }

    void send(const std::string& line) {
        const std::scoped_lock lock(mutex_);
        unsent_ += line;
    }

    std::string take_unsent() {
        const std::scoped_lock lock(mutex_);
        taken_.notify_one();
        return std::exchange(unsent_, {});
    }

    RequestBody body_;
    std::atomic<bool> cancel_ = false;
    request::Solvers solvers_;
    request::WatchedTables tables_;
    std::optional<request::SolveJob> job_;
    std::optional<request::ScrambleJob> scrambles_;
    std::optional<request::AnalyseJob> analysis_;
    int percent_ = -1;
    std::mutex mutex_;
    std::condition_variable taken_;
    std::string unsent_;
};

Reply reply_at_once(const RequestBody& body) {
    if (!body.is_batch) {
        return {.body = answer_at_once(body.request, body.texts.front()).line()};
    }
    Reply reply{.type = json_lines_type};
    for (const std::string& cube : body.texts) {
        reply.body += batch_line([&] { return answer_at_once(body.request, cube); });
    }
    return reply;
}

} // namespace

void SolveApi::add_routes(Routes& routes) {
    for (const request::Command command : request::all_commands) {
        routes.post("/api/v1/" + std::string(name(command)),
                    [this, command](const Request& http) { return answer(command, http); });
    }
}

Reply SolveApi::answer(request::Command command, const Request& http) {
    RequestBody body = read_body(command, http.json());
    if (command != request::Command::Solve && command != request::Command::Scramble &&
        command != request::Command::Analyse) {
        return reply_at_once(body);
    }
    unsigned& threads = body.request.threads;
    threads = threads == 0 ? threads_ : std::min(threads, thread_count(threads_));
    const char* type = body.is_stream() ? json_lines_type : "application/json";
    const auto work = std::make_shared<Work>(std::move(body), console_);
    const auto place = std::make_shared<Place>(searches_, most_searches_);
    if (!place->is_held()) {
        return refusal(429, "busy", "the server is running all the searches that it allows");
    }
    return {.type = type, .stream = [work, place](const Feed& feed) {
                try {
                    work->run_while_wanted(feed);
                } catch (...) {
                    feed.send(current_error_reply().body);
                }
                // A client that asks again as soon as the reply ends must find the place free.
                place->leave();
            }};
}

} // namespace cubist::server
