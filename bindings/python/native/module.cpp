// cubist._core. It is private: the Python files check the arguments' types, and name the results.

#include "cubist/request/cube_jobs.hpp"
#include "cubist/tables/cache.hpp"
#include "errors.hpp"
#include "pictures.hpp"
#include "pieces.hpp"
#include "requests.hpp"
#include "scanning.hpp"
#include "waiting.hpp"

#include <pybind11/stl.h>

namespace cubist::python {
namespace {

void translate(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const Error& error) {
        const py::object raised = to_python(error);
        PyErr_SetObject(py::type::handle_of(raised).ptr(), raised.ptr());
    }
}

std::vector<std::string> solve(Folder& folder, const std::vector<std::string>& cubes,
                               const Options& options, py::handle cancel) {
    const request::Request request = request_for(request::Command::Solve, options);
    return watched(cancel, [&](Watch& watch) { return folder.solve(request, cubes, watch); });
}

std::vector<std::string> scramble(Folder& folder, const Options& options) {
    const request::Request request = request_for(request::Command::Scramble, options);
    return watched(py::none(), [&](Watch& watch) { return folder.scramble(request, watch); });
}

std::string analyse(Folder& folder, const std::string& text, const Options& options) {
    const request::Request request = request_for(request::Command::Analyse, options);
    return watched(py::none(), [&](Watch& watch) { return folder.analyse(request, text, watch); });
}

std::string answer(const std::string& command, const std::string& text, const Options& options) {
    return answer_at_once(request_for(request::find_command(command), options), text).text();
}

void add_request(py::module_& module) {
    using Kind = request::Option::Kind;
    py::enum_<Kind>(module, "Kind")
        .value("FLAG", Kind::Flag)
        .value("WHOLE", Kind::Whole)
        .value("DURATION", Kind::Duration)
        .value("BYTES", Kind::Bytes)
        .value("TEXT", Kind::Text);
    using Type = request::Value::Type;
    py::enum_<Type>(module, "Type")
        .value("BOOLEAN", Type::Boolean)
        .value("NUMBER", Type::Number)
        .value("STRING", Type::String);
    py::class_<Folder>(module, "Folder")
        .def(py::init<std::string>())
        .def("solve", solve)
        .def("scramble", scramble)
        .def("analyse", analyse);
    module.def("default_tables", [] { return py::bytes(TableCache::default_directory()); });
    module.def("option_kinds", option_kinds);
    module.def("answer", answer);
}

} // namespace

PYBIND11_MODULE(_core, module) {
    py::register_local_exception_translator(translate);
    add_request(module);
    add_pieces(module);
    add_scanning(module);
    module.def("svg", svg_of);
}

} // namespace cubist::python
