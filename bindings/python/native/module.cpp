// cubist._core. It is private: the Python files check the arguments, and name the results.

#include "../../common/question.hpp"
#include "cubist/cube/entropy.hpp"
#include "cubist/solve/scramble/scrambler.hpp"
#include "pictures.hpp"
#include "solvers.hpp"
#include "waiting.hpp"

#include <pybind11/stl.h>

namespace cubist::python {
namespace {

py::object to_python(const Error& error) {
    const Error::Details& details = error.details();
    py::object raised = py::module_::import("cubist._types")
                            .attr("CubistError")(name(error.code()), to_python_text(error.what()));
    if (details.position) {
        raised.attr("line") = details.position->line;
        raised.attr("column") = details.position->column;
    }
    raised.attr("stickers") = py::tuple(py::cast(details.stickers));
    if (!details.repair.empty()) {
        raised.attr("repair") = details.repair;
    }
    return raised;
}

py::object to_python(const Answer& answer) {
    const Solution& solution = answer.solution;
    py::list stages;
    for (const Stage& stage : solution.stages) {
        py::list steps;
        for (const Instruction& step : stage.steps) {
            steps.append(py::make_tuple(step.text, to_string(step.moves)));
        }
        stages.append(
            py::make_tuple(stage.name, stage.purpose, to_string(stage.moves), stage.memo, steps));
    }
    return py::make_tuple(answer.cube.str(), to_string(solution.moves), solution.length,
                          solution.optimal, solution.lower_bound, to_python_text(solution.note),
                          stages);
}

void translate(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
        const py::object raised = to_python(error);
        PyErr_SetObject(py::type::handle_of(raised).ptr(), raised.ptr());
    }
}

std::unique_ptr<Solvers> make_solvers(const std::string& method, const std::string& metric_name,
                                      const std::optional<std::string>& faces,
                                      const std::string& tables) {
    const Metric metric = bindings::read_metric(metric_name);
    return std::make_unique<Solvers>(find_method(method),
                                     faces ? MoveSet(metric, *faces) : MoveSet(metric), tables);
}

py::list solve(Solvers& solvers, std::vector<std::string> cubes, std::optional<std::string> target,
               std::optional<int> size, std::optional<int> max_length,
               std::optional<double> seconds, unsigned threads, py::handle cancel) {
    Request request{std::move(cubes), std::move(target), size, {max_length}};
    request.options.threads = threads;
    if (seconds) {
        request.options.time.emplace(*seconds);
    }
    py::list outcomes;
    for (const Outcome& outcome :
         watched(cancel, [&](Watch& watch) { return solvers.solve(request, watch); })) {
        outcomes.append(std::visit([](const auto& value) { return to_python(value); }, outcome));
    }
    return outcomes;
}

Scrambler make_scrambler(int size, const std::string& folder) {
    return watched(py::none(), [&](Watch& watch) {
        WatchedTables tables(folder, watch);
        return Scrambler(tables, size);
    });
}

std::string scramble(const Scrambler& scrambler, std::optional<std::uint64_t> seed) {
    Random random = seed ? Random(*seed) : unseeded_random();
    return without_gil([&] { return to_string(scrambler(random)); });
}

py::tuple scan(const std::vector<py::buffer>& pictures, std::optional<int> size, bool in_order) {
    const vision::Scan scanned = scan_buffers(
        pictures, size, in_order ? vision::PhotoOrder::Stated : vision::PhotoOrder::Any);
    py::list candidates;
    for (const vision::Candidate& candidate : scanned.candidates) {
        candidates.append(py::make_tuple(candidate.colours.str(), candidate.clue));
    }
    return py::make_tuple(scanned.colours.str(), scanned.warning(), candidates, scanned.look_at,
                          scanned.is_sure() ? py::none() : to_python(scanned.error.value()));
}

} // namespace

PYBIND11_MODULE(_core, module) {
    py::register_local_exception_translator(translate);
    py::class_<Solvers>(module, "Solvers").def(py::init(&make_solvers)).def("solve", solve);
    py::class_<Scrambler>(module, "Scrambler").def(py::init(&make_scrambler)).def("make", scramble);
    module.def("default_tables", [] { return py::bytes(TableCache::default_directory()); });
    module.def("check", [](const std::string& cube, std::optional<int> size, bool only_facelets) {
        const InputKind kind = only_facelets ? InputKind::Facelets : InputKind::Detect;
        return bindings::read_legal(cube, size, kind).str();
    });
    module.def("apply", [](const std::string& stickers, const std::string& moves) {
        return Facelets(stickers).after(parse_algorithm(moves)).str();
    });
    module.def("scan", scan);
    module.def("svg", svg_of);
}

} // namespace cubist::python
