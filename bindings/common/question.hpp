#pragma once

// From the text that a binding is given to what a solver takes.

#include "cubist/cube/error.hpp"
#include "cubist/cube/input.hpp"
#include "cubist/cube/scheme.hpp"
#include "cubist/cube/text.hpp"
#include "cubist/solve/registry.hpp"

namespace cubist::bindings {

inline Metric read_metric(std::string_view text) {
    if (const std::optional<Metric> metric = metric_from_name(text)) {
        return *metric;
    }
    std::vector<std::string> names;
    names.reserve(all_metrics.size());
    for (const Metric metric : all_metrics) {
        names.emplace_back(name(metric));
    }
    throw Error(ErrorCode::InvalidArgument, "there is no metric called \"" + std::string(text) +
                                                "\": choose " + join_words(names, "or"));
}

/// The stickers of a legal cube, in the symbols that were given.
inline Facelets read_legal(std::string_view text, std::optional<int> size,
                           InputKind kind = InputKind::Detect) {
    Facelets stickers = read_facelets(text, kind, size);
    const Cube legal(stickers);
    return stickers;
}

/// The same, with errors that say that they are about the target.
inline Facelets read_target(std::string_view text, std::optional<int> size) {
    try {
        return read_legal(text, size);
    } catch (const Error& error) {
        throw Error(error.code(), std::string("the target: ") + error.what(), error.details());
    }
}

struct Question {
    Facelets stickers;
    Cube cube;
    SolveOptions options;
};

/// Adds the target and the cube's colours to `options`.
inline Question read_question(const Method& method, std::string_view cube,
                              const std::optional<std::string>& target, std::optional<int> size,
                              SolveOptions options) {
    const Facelets stickers = read_facelets(cube, InputKind::Detect, size);
    const Cube position(stickers);
    if (position.size() == 2 && !method.solves_pocket) {
        throw Error(ErrorCode::WrongLength, "this is a 2x2x2, but the " + std::string(method.name) +
                                                " method is for the 3x3x3");
    }
    options.centres = scheme_of(stickers);
    if (target) {
        options.target = Cube(held_like(read_target(*target, stickers.size()), stickers));
    }
    return {stickers, position, std::move(options)};
}

} // namespace cubist::bindings
