#include "state.hpp"

#include <nlohmann/json.hpp>

namespace cubist::server {
namespace {

template <class Value, class Convert> Json or_null(const std::optional<Value>& value, Convert to) {
    return value ? Json(to(*value)) : Json();
}

Json or_null(std::optional<double> number) { return or_null(number, std::identity()); }

Json rig_json(const RobotState& state) {
    const robot::Optics& optics = state.rig.optics;
    Json jobs = Json::array();
    for (const Job job : jobs_of(state.rig)) {
        jobs.push_back(name(job));
    }
    Json patches = Json::object();
    for (const auto& [place, areas] : optics.patches) {
        for (const auto& [x, y, width, height] : areas) {
            patches[place].push_back(Json::array({x, y, width, height}));
        }
    }
    return {{"name", state.rig.name},       {"size", optics.size},
            {"pace", or_null(state.pace)},  {"jobs", jobs},
            {"confirm", optics.confirm},    {"frame", Json::array({optics.width, optics.height})},
            {"patches", patches},           {"file", state.rig_file.string()},
            {"built_in", state.is_built_in}};
}

Json cube_json(const KnownCube& cube) {
    constexpr std::array sources{"scan", "unsure_scan", "operator", "moves"};
    return {{"source", sources.at(static_cast<std::size_t>(cube.source))},
            {"colours", cube.colours.str()},
            {"doubtful", cube.doubtful},
            {"problem", cube.problem},
            {"readings", cube.readings}};
}

Json outcome_json(const Outcome& outcome) {
    const auto error_json = [](const Error& error) {
        return Json{{"code", name(error.code())}, {"message", error.what()}};
    };
    return {{"job", name(outcome.job)}, {"error", or_null(outcome.error, error_json)}};
}

} // namespace

std::string_view name(Job job) {
    constexpr std::array names{"inspect", "solve", "scramble", "calibrate",   "grab",
                               "release", "look",  "realign",  "straightened"};
    return names.at(static_cast<std::size_t>(job));
}

std::vector<Job> jobs_of(const robot::Rig& rig) {
    std::vector jobs{Job::Solve, Job::Scramble};
    const robot::Abilities abilities = rig.mechanism->abilities();
    if (abilities.jogs) {
        jobs.insert(jobs.end(), {Job::Realign, Job::Straightened});
    }
    if (!rig.optics.cameras.empty()) {
        jobs.insert(jobs.end(), {Job::Inspect, Job::Calibrate, Job::Look});
    }
    if (abilities.grips) {
        jobs.insert(jobs.end(), {Job::Grab, Job::Release});
    }
    return jobs;
}

KnownCube KnownCube::from(const vision::Scan& scan) {
    if (scan.is_sure()) {
        return {Source::Scan, scan.colours};
    }
    KnownCube cube{Source::UnsureScan, scan.colours, scan.doubtful, scan.problem()};
    for (const vision::Candidate& candidate : scan.candidates) {
        cube.readings.push_back(candidate.colours.str());
    }
    return cube;
}

std::optional<double> RobotState::seconds_solving() const {
    if (!solving_since) {
        return solve_seconds;
    }
    return pace.value_or(1) * robot::seconds_in(std::chrono::steady_clock::now() - *solving_since);
}

Json RobotState::json() const {
    const auto job_json = [&](Job running) {
        return Json{{"name", name(running)},
                    {"activity", activity},
                    {"frame", frame},
                    {"frames", frames},
                    {"asking", is_asking}};
    };
    Json faces = Json::array();
    for (const auto& [face, steps] : mid_turn) {
        faces.push_back({{"face", std::string{letter(face)}}, {"steps", steps}});
    }
    return {{"rig", rig_json(*this)},
            {"job", or_null(job, job_json)},
            {"outcome", or_null(outcome, outcome_json)},
            {"notes", notes},
            {"pictures", pictures},
            {"stops", stops},
            {"cube_changes", cube_changes},
            {"cube", or_null(cube, cube_json)},
            {"turning",
             {{"from", turning.from.str()},
              {"moves", to_string(turning.moves)},
              {"done", turning.done},
              {"is_solution", turning.is_solution}}},
            {"mid_turn", faces},
            {"scan_seconds", or_null(scan_seconds)},
            {"solve_seconds", or_null(seconds_solving())}};
}

} // namespace cubist::server
