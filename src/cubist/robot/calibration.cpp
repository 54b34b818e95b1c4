#include "cubist/robot/calibration.hpp"

#include "cubist/cube/scheme.hpp"
#include "cubist/robot/lab_values.hpp"
#include "cubist/robot/text_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace cubist::robot {
namespace {

namespace fs = std::filesystem;
using vision::Lab;
using vision::References;

/// Two looks at one colour differ by less than this, in CIELAB units.
constexpr float least_contrast = 4;

Lab operator-(Lab x, Lab y) { return {x.l - y.l, x.a - y.a, x.b - y.b}; }
float dot(Lab x, Lab y) { return x.l * y.l + x.a * y.a + x.b * y.b; }

/// From colour `i` to colour `j`, if the patch saw both.
std::optional<Lab> contrast(const References& references, std::size_t i, std::size_t j) {
    const std::optional<Lab>& from = references[i];
    const std::optional<Lab>& to = references[j];
    return from && to ? std::optional(*to - *from) : std::nullopt;
}

/// Light shifts a patch's colours together, so on a solved cube two colours differ in about the
/// same direction at every patch.
void check_pair(const Calibration& calibration, std::size_t i, std::size_t j) {
    Lab usual;
    for (const auto& [place, patches] : calibration) {
        usual = usual - contrast(patches.front(), j, i).value_or(Lab{});
    }
    for (const auto& [place, patches] : calibration) {
        for (const References& references : patches) {
            const std::optional<Lab> own = contrast(references, i, j);
            if (own &&
                (dot(*own, *own) < least_contrast * least_contrast || dot(*own, usual) <= 0)) {
                throw Error(ErrorCode::UnsureScan,
                            fmt::format("the patch at {} cannot tell {} from {}: check that the "
                                        "cube is solved, the light is on and the patch lies on its "
                                        "sticker; nothing was saved",
                                        place, vision::colour_name(colour_letters[i]),
                                        vision::colour_name(colour_letters[j])));
            }
        }
    }
}

char nearest_colour(const References& references, Lab seen) {
    const auto* nearest = std::ranges::min_element(references, {}, [&](std::optional<Lab> colour) {
        return colour ? dot(*colour - seen, *colour - seen) : std::numeric_limits<float>::max();
    });
    return colour_letters[nearest - references.begin()];
}

/// A frame is spoilt if it is black, or if much of it disagrees with the others, as when a hand or
/// the light moved. A stray reflection is not enough.
void check_frame(const vision::PatchLayout& layout, const vision::KnownScan& scan,
                 std::size_t frame) {
    std::size_t misread = 0;
    for (std::size_t i = 0; const vision::Patch& patch : layout.patches) {
        const Lab seen = vision::to_lab(scan.frames[frame][i++].colour);
        const char expected = scan.colours[patch.facelets[frame].value_or(0)];
        misread += nearest_colour(patch.references, seen) == expected ? 0 : 1;
    }
    if (is_black(scan.frames[frame]) || 4 * misread > layout.patches.size()) {
        throw Error(ErrorCode::UnsureScan,
                    "a frame does not show what it should: check that the cube is solved and the "
                    "light is steady; nothing was saved");
    }
}

References read_references(const Setting& setting) {
    const Keys letters{"W", "R", "G", "Y", "O", "B"};
    const Section table = setting.table(letters);
    References references;
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if (const Setting colour = table[letters[i]]; colour.exists()) {
            const std::vector<Setting> lab = colour.list(3, 3);
            references[i] = Lab{static_cast<float>(lab[0].number(0, 101)),
                                static_cast<float>(lab[1].number(-129, 129)),
                                static_cast<float>(lab[2].number(-129, 129))};
        }
    }
    return references;
}

Calibration parse_own_format(std::string_view text, const std::string& origin, int size) {
    const Setting root = Setting::parse(text, origin);
    if (const Setting version = root.peek("version"); version.integer(1, 1'000'000) > 1) {
        version.refuse("is too new for this Cubist, which reads version 1");
    }
    const Keys names = place_names(size);
    const Section places = root.table({"version", "references"})["references"].table(names);
    Calibration calibration;
    for (const std::string& name : names) {
        if (places[name].exists()) {
            for (const Setting& patch : places[name].list(1, 32)) {
                calibration[name].push_back(read_references(patch));
            }
        }
    }
    return calibration;
}

std::string own_format_text(const Calibration& calibration) {
    std::string text = "# Cubist calibration: each colour at each patch, in CIELAB.\nversion = 1\n";
    for (const auto& [place, patches] : calibration) {
        for (const References& references : patches) {
            text += fmt::format("\n[[references.{}]]\n", place);
            for (std::size_t i = 0; i < references.size(); ++i) {
                if (const std::optional<Lab>& lab = references[i]) {
                    text += fmt::format("{} = [{:.2f}, {:.2f}, {:.2f}]\n", colour_letters[i],
                                        lab->l, lab->a, lab->b);
                }
            }
        }
    }
    return text;
}

fs::path configuration_directory() {
    if (const char* base = std::getenv("XDG_CONFIG_HOME"); base != nullptr && *base == '/') {
        return fs::path(base) / "cubist";
    }
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / ".config/cubist";
}

} // namespace

Calibration learn_calibration(const Optics& optics,
                              const std::vector<std::vector<vision::FrameSamples>>& rounds) {
    const Facelets solved = optics.coloured(Facelets(optics.size));
    std::vector<vision::KnownScan> scans;
    for (std::size_t i = 0; i < rounds.size(); ++i) {
        scans.push_back({solved.after(optics.rounds.at(i)), rounds[i]});
    }
    const vision::PatchLayout layout = vision::learn_references(optics.layout(), scans);

    Calibration calibration;
    auto patch = layout.patches.begin();
    for (const auto& [place, areas] : optics.patches) {
        for (std::size_t i = 0; i < areas.size(); ++i) {
            calibration[place].push_back((patch++)->references);
        }
    }
    for (std::size_t j = 0; j < colour_letters.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i) {
            check_pair(calibration, i, j);
        }
    }
    for (const vision::KnownScan& scan : scans) {
        for (std::size_t frame = 0; frame < scan.frames.size(); ++frame) {
            check_frame(layout, scan, frame);
        }
    }
    return calibration;
}

Calibration read_calibration(const fs::path& file, const Optics& optics) {
    try {
        const std::string text = read_text_file(file);
        if (text.find_first_not_of(" \t\n") == std::string::npos) {
            throw Error(ErrorCode::FileError, file.string() + " is empty: calibrate again");
        }
        Calibration calibration = text.find('=') == std::string::npos
                                      ? parse_lab_values(text, file)
                                      : parse_own_format(text, file, optics.size);
        for (const auto& [place, areas] : optics.patches) {
            if (!calibration.contains(place)) {
                throw Error(ErrorCode::FileError,
                            fmt::format("{} has nothing for the patch at {}: calibrate again",
                                        file.string(), place));
            }
        }
        return calibration;
    } catch (const Error& error) {
        throw Error(ErrorCode::FileError, error.what());
    }
}

std::string calibration_text(const Calibration& calibration, const fs::path& file) {
    return file.extension() == ".txt" ? lab_values_text(calibration) : own_format_text(calibration);
}

fs::path calibration_path(const Rig& rig, bool simulated) {
    if (!simulated && !rig.calibration.empty()) {
        return rig.calibration;
    }
    return configuration_directory() /
           (rig.name + (simulated ? ".simulated" : "") + ".calibration.toml");
}

fs::path saved_rig_path(const Rig& built_in, bool simulated) {
    return configuration_directory() / (simulated ? "simulated" : "") / (built_in.name + ".toml");
}

Calibration find_calibration(const Rig& rig, const fs::path& file, bool simulated) {
    if (!file.empty()) {
        return read_calibration(file, rig.optics);
    }
    std::vector candidates{calibration_path(rig, simulated)};
    if (!simulated && rig.kind == "six-motor" && rig.calibration.empty()) {
        candidates.emplace_back("labValues.txt");
    }
    for (const fs::path& candidate : candidates) {
        if (std::error_code ignored; fs::exists(candidate, ignored)) {
            return read_calibration(candidate, rig.optics);
        }
    }
    return {};
}

vision::PatchLayout calibrated_layout(const Optics& optics, const Calibration& calibration) {
    vision::PatchLayout layout = optics.layout();
    auto patch = layout.patches.begin();
    for (const auto& [place, areas] : optics.patches) {
        const auto found = calibration.find(place);
        for (std::size_t i = 0; i < areas.size(); ++i, ++patch) {
            if (found != calibration.end()) {
                patch->references = found->second.at(std::min(i, found->second.size() - 1));
            }
        }
    }
    return layout;
}

} // namespace cubist::robot
