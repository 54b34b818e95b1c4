#include "solve_api.hpp"

#include "cubist/cube/input.hpp"
#include "cubist/cube/scheme.hpp"
#include "cubist/solve/registry.hpp"
#include "cubist/tables/cache.hpp"
#include "solution_json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <future>
#include <mutex>
#include <utility>

namespace cubist::server {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Send = std::function<void(const std::string& line)>;

struct Question {
    Facelets stickers;
    Cube cube;
    std::string_view method = methods().front().name;
    SolveOptions options;
    bool progress = false;
};

Question read_question(const Json& fields) {
    Question question;
    std::optional<int> size;
    for (const auto& [field, value] : fields.items()) {
        if (field == "method") {
            expect(value.is_string(), field, "the name of a method");
            question.method = find_method(value.get<std::string>()).name;
        } else if (field == "size") {
            expect(value.is_number_unsigned() && value >= 2 && value <= 3, field, "2 or 3");
            size = value.get<int>();
        } else if (field == "max_length") {
            // The JSON library would compare a number of 2^63 or more as a negative one.
            expect(value.is_number_unsigned() && value.get<std::uint64_t>() <= 10'000, field,
                   "a number of moves");
            question.options.max_length = value.get<int>();
        } else if (field == "time") {
            expect(value.is_number() && value >= 0, field, "a number of seconds");
            question.options.time = Seconds(value.get<double>());
        } else if (field == "progress") {
            expect(value.is_boolean(), field, "true or false");
            question.progress = value.get<bool>();
        } else {
            expect(field == "cube", field, "left out: there is no such field");
        }
    }
    expect(fields.contains("cube") && fields["cube"].is_string(), "cube", "a scramble or facelets");
    question.stickers = read_facelets(fields["cube"].get<std::string>(), InputKind::Detect, size);
    question.cube = Cube(question.stickers);
    question.options.centres = scheme_of(question.stickers);
    if (question.cube.size() == 2) {
        expect(find_method(question.method).solves_pocket, "method", "one for the 2x2x2");
        question.method = cli::optimal_method;
    }
    return question;
}

/// The user's cache, with builds that report their progress and can be cancelled.
class WatchedCache : public TableCache {
public:
    WatchedCache(const cli::Console& console, BuildOptions options)
        : TableCache(default_directory(),
                     [&console](const std::string& text) { console.note("warning: " + text); }),
          options_(std::move(options)) {}

    using TableCache::obtain;
    Table obtain(const TableRecipe& recipe) override { return obtain(recipe, options_); }

private:
    BuildOptions options_;
};

/// A solver is made for each search. That is quick, and finds tables that were built meanwhile.
std::string search(Question question, const cli::Console& console, const Send& progress) {
    SolveOptions& options = question.options;
    int percent = -1;
    const auto on_build = [&](double fraction) {
        if (const int now = static_cast<int>(100 * fraction); std::exchange(percent, now) != now) {
            progress(cli::json_line({{"event", "table"}, {"fraction", now / 100.0}}));
        }
    };
    WatchedCache cache(console, {options.threads, on_build, options.cancel});
    const auto solver = make_solver(question.method, cache, {.size = question.cube.size()});

    const Clock::time_point started = Clock::now();
    const auto elapsed = [&] { return Seconds(Clock::now() - started); };
    options.on_improvement = [&](const Solution& best) {
        progress(cli::json_line({{"event", "improved"},
                                 {"solution", to_string(best.moves)},
                                 {"length", best.length},
                                 {"seconds", elapsed().count()}}));
    };
    options.on_lower_bound = [&](int bound) {
        progress(cli::json_line(
            {{"event", "bound"}, {"lower_bound", bound}, {"seconds", elapsed().count()}}));
    };
    Solution solution = solver->solve(question.cube, options);
    return cli::solution_json({question.cube, question.method, std::move(solution), elapsed()});
}

/// Searches on another thread, so that this one can notice when the client goes.
void search_while_wanted(Question question, const cli::Console& console, const Feed& feed) {
    std::atomic<bool> cancel = false;
    question.options.cancel = &cancel;
    std::mutex mutex;
    std::string unsent;
    const Send progress = [&](const std::string& line) {
        const std::scoped_lock lock(mutex);
        unsent += question.progress ? line : "";
    };
    const auto take_unsent = [&] {
        const std::scoped_lock lock(mutex);
        return std::exchange(unsent, {});
    };
    auto answer = std::async(std::launch::async, search, question, std::cref(console), progress);
    for (bool over = false; !over;) {
        over = answer.wait_for(std::chrono::milliseconds(25)) == std::future_status::ready;
        if (const std::string lines = take_unsent(); !lines.empty()) {
            feed.send(lines);
        }
        cancel = cancel || !feed.is_open();
    }
    feed.send(answer.get());
}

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

} // namespace

Reply SolveApi::solve(const Request& request) {
    Question question = read_question(request.json());
    question.options.threads = threads_;
    const auto place = std::make_shared<Place>(searches_, most_searches_);
    if (!place->is_held()) {
        return refusal(429, "busy", "the server is running all the searches that it allows");
    }
    return {.type = question.progress ? "application/x-ndjson" : "application/json",
            .stream = [this, question, place](const Feed& feed) {
                try {
                    search_while_wanted(question, console_, feed);
                } catch (...) {
                    feed.send(current_error_reply().body);
                }
                // A client that asks again as soon as the reply ends must find the place free.
                place->leave();
            }};
}

} // namespace cubist::server
