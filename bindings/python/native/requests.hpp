#pragma once

// The library's request, for Python. Every answer crosses as its JSON.

#include "cubist/request/options.hpp"
#include "cubist/request/solvers.hpp"
#include "watch.hpp"

#include <filesystem>
#include <tuple>

namespace cubist::python {

/// The name of each option that was given, with its value as text, and that value's type.
using Options = std::vector<std::tuple<std::string, std::string, request::Value::Type>>;

request::Request request_for(request::Command command, const Options& options);

/// By the options' names in Python.
std::map<std::string, request::Option::Kind> option_kinds(std::string_view command);

/// A folder of tables, and the solvers that were made from it. Threads may share this.
class Folder {
public:
    explicit Folder(const std::string& path) : path_(path) {}

    /// An answer or an error for each cube. What is wrong with the request as a whole is thrown.
    std::vector<std::string> solve(const request::Request& request,
                                   const std::vector<std::string>& cubes, Watch& watch);
    std::vector<std::string> scramble(const request::Request& request, Watch& watch);
    std::string analyse(const request::Request& request, const std::string& scramble, Watch& watch);

private:
    std::filesystem::path path_;
    request::Solvers solvers_;
};

} // namespace cubist::python
