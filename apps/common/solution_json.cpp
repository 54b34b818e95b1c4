#include "solution_json.hpp"

#include "console.hpp"

#include <nlohmann/json.hpp>

namespace cubist::cli {
namespace {

Json stage_json(const Stage& stage) {
    Json fields{
        {"name", stage.name}, {"moves", to_string(stage.moves)}, {"purpose", stage.purpose}};
    if (stage.memo) {
        fields["memo"] = *stage.memo;
    }
    Json& steps = fields["steps"] = Json::array();
    for (const Instruction& step : stage.steps) {
        steps.push_back({{"text", step.text}, {"moves", to_string(step.moves)}});
    }
    return fields;
}

} // namespace

std::string solution_json(const Answer& answer) {
    const Solution& solution = answer.solution;
    Json fields{{"cube", answer.cube.facelets().str()},  {"method", answer.method},
                {"solution", to_string(solution.moves)}, {"length", solution.length},
                {"optimal", solution.optimal},           {"seconds", answer.time.count()}};
    if (!solution.optimal && solution.lower_bound > 0) {
        fields["lower_bound"] = solution.lower_bound;
    }
    for (const Algorithm& moves : solution.all) {
        fields["solutions"].push_back(to_string(moves));
    }
    for (const Stage& stage : solution.stages) {
        fields["stages"].push_back(stage_json(stage));
    }
    if (!solution.note.empty()) {
        fields["note"] = solution.note;
    }
    return json_line(fields);
}

} // namespace cubist::cli
