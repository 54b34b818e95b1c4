#pragma once

#include "cubist/solve/registry.hpp"
#include "cubist/solve/scramble/scrambler.hpp"

#include <filesystem>
#include <mutex>
#include <tuple>

namespace cubist::c {

/// Solvers and scramblers, each made when it is first needed. Threads may share it.
class Context {
public:
    /// Without a directory, tables are not stored.
    explicit Context(std::optional<std::filesystem::path> directory)
        : directory_(std::move(directory)) {}

    /// Both add a line to `warnings` for each trouble that the tables' folder gives.
    const Solver& solver(const Method& method, Metric metric, int size, const BuildOptions& build,
                         std::vector<std::string>& warnings);
    const Scrambler& scrambler(int size, std::vector<std::string>& warnings);

private:
    template <class Map, class Make>
    const auto& kept(Map& map, const typename Map::key_type& key, Make make);

    std::optional<std::filesystem::path> directory_;
    std::mutex mutex_;
    std::map<std::tuple<std::string_view, Metric, int>, std::unique_ptr<Solver>> solvers_;
    std::map<int, Scrambler> scramblers_;
};

} // namespace cubist::c
