#include "cubist/request/analyse_job.hpp"

namespace cubist::request {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json move_or_null(const std::optional<Move>& move) { return move ? to_string(*move) : Json(); }

Json with_counted_moves(Json fields, const Algorithm& moves) {
    fields.add("moves", to_string(moves));
    fields.add("slice_turns", length(moves, Metric::Stm));
    fields.add("face_turns", length(moves, Metric::Htm));
    return fields;
}

Json best_json(const analysis::Best& best) {
    constexpr std::array sources{"search", "sheet", "own"};
    return with_counted_moves(Json::object({{"source", sources.at(static_cast<int>(best.source))},
                                            {"pieces", text_or_null(best.pieces)},
                                            {"optimal", best.optimal},
                                            {"lower_bound", best.lower_bound}}),
                              best.moves);
}

Json look_json(const analysis::Look& look) {
    return with_counted_moves(Json::object({{"case", look.case_name}}), look.moves);
}

Json analysed_stage_json(const analysis::AnalysedStage& stage) {
    Json fields = with_counted_moves(Json::object({{"name", stage.name},
                                                   {"pieces", text_or_null(stage.pieces)},
                                                   {"case", text_or_null(stage.case_name)},
                                                   {"finished", stage.is_finished},
                                                   {"skipped", stage.is_skipped()},
                                                   {"cancels", stage.cancels}}),
                                     stage.moves);
    fields.add("looks", Json::array(stage.looks, look_json));
    fields.add("best", stage.best ? best_json(*stage.best) : Json());
    return fields;
}

Json correction_json(const analysis::Correction& change) {
    return Json::object({{"number", change.number},
                         {"written", move_or_null(change.written)},
                         {"meant", move_or_null(change.meant)},
                         {"text", change.text}});
}

Json remainder_json(const analysis::Remainder& left) {
    return with_counted_moves(
        Json::object(
            {{"reached", text_or_null(left.reached)},
             {"pieces", left.pieces},
             {"correction", left.correction ? correction_json(*left.correction) : Json()}}),
        left.moves);
}

} // namespace

Json to_json(const Analysed& answer) {
    const analysis::Analysis& found = answer.analysis;
    const Json method = !found.method                                 ? Json()
                        : found.method == analysis::SpeedMethod::Cfop ? Json("cfop")
                                                                      : Json("roux");
    Json fields = with_counted_moves(
        Json::object(
            {{"cube", answer.cube.str()}, {"method", method}, {"solved", !found.remainder}}),
        found.solution);
    fields.add("inspection", to_string(found.inspection));
    fields.add("stages", Json::array(found.stages, analysed_stage_json));
    fields.add("left", found.remainder ? remainder_json(*found.remainder) : Json());
    if (!answer.notes.empty()) {
        fields.add("notes", answer.notes);
    }
    return fields;
}

} // namespace cubist::request
