#pragma once

#include "cubist/request/scramble_job.hpp"
#include "cubist/request/solve_job.hpp"
#include "cubist/solve/step/report.hpp"
#include "support/checks.hpp"

namespace cubist::testing {

using Settings = std::vector<std::pair<std::string, std::string>>;

/// Solvers are kept from one test to the next, with the tables that they have grown.
inline request::Context shared_context() {
    static request::Solvers solvers;
    static TableStore tables;
    return {solvers, tables};
}

inline request::Request request_with(request::Command command, const Settings& settings) {
    request::Request asked(command);
    asked.threads = 1;
    for (const auto& [name, value] : settings) {
        asked.set(name, {value});
    }
    return asked;
}

inline request::Solved solved_with(const std::string& cube, const Settings& settings) {
    const request::SolveJob job(request_with(request::Command::Solve, settings), shared_context());
    return job.solve(job.read(cube));
}

inline std::vector<request::Scrambled> scrambles_with(Settings settings, int count) {
    settings.insert(settings.end(), {{"count", std::to_string(count)}, {"seed", "1"}});
    request::ScrambleJob job(request_with(request::Command::Scramble, settings), shared_context());
    std::vector<request::Scrambled> scrambles;
    while (std::ssize(scrambles) < count) {
        scrambles.push_back(job.next(1).at(0));
    }
    return scrambles;
}

/// Whether the cube has each sticker that the mask gives. Spaces in the mask are for the eye.
inline bool shows(const Facelets& cube, std::string mask) {
    std::erase(mask, ' ');
    return std::equal(mask.begin(), mask.end(), cube.str().begin(), cube.str().end(),
                      [](char wanted, char found) { return wanted == '?' || wanted == found; });
}

inline const std::string cross_mask = "????????? ????R??R? ????F??F? ?D?DDD?D? ????L??L? ????B??B?";
inline const std::string f2l_mask = "????????? ???RRRRRR ???FFFFFF DDDDDDDDD ???LLLLLL ???BBBBBB";
inline const std::string oll_mask = "UUUUUUUUU ???RRRRRR ???FFFFFF DDDDDDDDD ???LLLLLL ???BBBBBB";

} // namespace cubist::testing
