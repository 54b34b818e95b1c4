#pragma once

#include "cubist/solve/registry.hpp"
#include "cubist/solve/scramble/scrambler.hpp"

#include <condition_variable>
#include <list>
#include <mutex>

namespace cubist::request {

/// The solvers and scramblers that were last used, each made when it is first needed. One keeps
/// the tables that it was made with. Threads may share this.
class Solvers {
public:
    /// A thread that finds another making the same one waits for it, or throws `Cancelled` once
    /// `cancel` is true. Nothing is kept of a failure.
    std::shared_ptr<const Solver> solver(std::string_view method, const SolverSettings& settings,
                                         TableStore& tables, const std::atomic<bool>* cancel);
    std::shared_ptr<const Scrambler> scrambler(int size, TableStore& tables,
                                               const std::atomic<bool>* cancel);
    /// Anything else that is slow to make, under a key that names all it depends on.
    std::shared_ptr<const void> kept(const std::string& key, const std::atomic<bool>* cancel,
                                     const std::function<std::shared_ptr<const void>()>& make);
    /// So that the next call makes this one afresh.
    void forget(const Solver& solver);

private:
    struct Entry {
        std::string key;
        /// Null while it is being made.
        std::shared_ptr<const void> value;
    };

    std::mutex mutex_;
    std::condition_variable settled_;
    /// The last to be used comes first.
    std::list<Entry> entries_;
};

/// What a front end lends to the work on a request. All of it must outlive that work.
struct Context {
    Solvers& solvers;
    TableStore& tables;
    /// Once this is true, a search gives its best solution so far.
    const std::atomic<bool>* cancel = nullptr;
};

} // namespace cubist::request
