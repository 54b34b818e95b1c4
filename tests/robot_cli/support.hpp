#pragma once

#include "cubist/media/image_file.hpp"
#include "cubist/robot/rig.hpp"
#include "cubist/robot/scene.hpp"
#include "support/program.hpp"

#include <map>

namespace cubist::testing {

inline const std::string mixed_cube = "R U2 F' D L2 B U' R2 D2 F L' B2 U R' F2 D' B L U2 R";

/// A user with a configuration of their own.
class RobotUser {
public:
    Process start(Arguments arguments) const {
        arguments.insert(arguments.begin(), "robot");
        Arguments environment = with_cache();
        environment.push_back("XDG_CONFIG_HOME=" + home.path().string());
        environment.push_back("PATH=" + home.path().string() + ":/usr/bin:/bin");
        environment.push_back("HOME=" + home.path().string());
        environment.emplace_back("CUBIST_RIG=");
        return Process(command_line(arguments), environment);
    }
    Process::Result run(const Arguments& arguments, std::string_view input = {}) const {
        return start(arguments).finish(input);
    }
    nlohmann::json json(Arguments arguments) const {
        arguments.emplace_back("--json");
        return nlohmann::json::parse(run(arguments).out);
    }

    /// The file of a built-in rig with some changes.
    std::string rig(const std::string& changes, const std::string& base = "six-motor") const {
        write_file(home / "mine.toml", "base = '" + base + "'\n" + changes);
        return home / "mine.toml";
    }

    /// An rpicam-still that logs its arguments, and gives the frames of a scan of `cube`.
    void install_camera(const Facelets& cube) const {
        const robot::Optics optics = robot::load_rig("six-motor").optics;
        const robot::Scene scene(optics);
        Random random(1);
        for (int frame = 1; const Algorithm& pose : optics.poses) {
            write_file(
                home / (std::to_string(frame++) + ".jpg"),
                media::encode_jpeg(scene.photograph(optics.coloured(cube).after(pose), 1, random)));
        }
        install_camera_script("cd \"$(dirname \"$0\")\"; echo \"$@\" >>log; cat $(wc -l <log).jpg");
    }
    void install_camera_script(const std::string& script) const {
        write_file(home / "rpicam-still", "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(home / "rpicam-still", std::filesystem::perms::owner_all);
    }

    ScratchDirectory home;
};

/// The lines' levels from some time on.
struct Moment {
    double seconds = 0;
    std::map<int, bool> levels;

    bool is_all_low() const {
        return std::none_of(levels.begin(), levels.end(), [](auto line) { return line.second; });
    }
};

inline std::vector<Moment> read_vcd(const std::filesystem::path& file) {
    std::vector<Moment> moments;
    std::map<std::string, int> lines;
    for (const std::string& text : split(read_file(file), '\n')) {
        if (text.starts_with("$var wire 1 ")) {
            const Arguments words = split(text, ' ');
            EXPECT_THAT(words[4], StartsWith("gpio"));
            lines[words[3]] = std::stoi(words[4].substr(4));
        } else if (text[0] == '#') {
            moments.push_back(moments.empty() ? Moment() : moments.back());
            moments.back().seconds = std::stod(text.substr(1)) / 1e6;
        } else if (text[0] != '$') {
            moments.back().levels[lines.at(text.substr(1))] = text[0] == '1';
        }
    }
    return moments;
}

/// The wiring and the half-steps as the robot's makers publish them, apart from the rig files.
using Wiring = std::map<char, std::array<int, 4>>;
inline const Wiring first_wiring{{'U', {2, 3, 4, 17}},  {'D', {14, 15, 18, 23}},
                                 {'R', {5, 6, 13, 19}}, {'L', {22, 10, 9, 11}},
                                 {'F', {24, 25, 8, 7}}, {'B', {12, 16, 20, 21}}};
inline const Wiring wiring_of_2025{{'U', {24, 25, 8, 7}},   {'D', {1, 12, 16, 20}},
                                   {'R', {21, 26, 19, 13}}, {'L', {2, 3, 4, 17}},
                                   {'F', {6, 5, 0, 11}},    {'B', {9, 10, 22, 27}}};
inline const Arguments half_steps{"1001", "1000", "1100", "0100", "0110", "0010", "0011", "0001"};

/// What a motor did while its coils were on.
struct Spell {
    char face = 0;
    int steps = 0;
    std::vector<double> step_times;
};

/// In the order in which they ended. A skipped phase fails the test, and so do coils left on.
inline std::vector<Spell> spells_in(const std::vector<Moment>& moments,
                                    const Wiring& wiring = first_wiring) {
    std::vector<Spell> spells;
    std::map<char, Spell> powered;
    std::map<char, int> phases;
    for (Moment moment : moments) {
        for (const auto& [face, lines] : wiring) {
            std::string pattern;
            for (const int line : lines) {
                pattern += moment.levels[line] ? '1' : '0';
            }
            if (pattern == "0000") {
                if (const auto ended = powered.extract(face)) {
                    spells.push_back(ended.mapped());
                }
                continue;
            }
            const int phase = std::ranges::find(half_steps, pattern) - half_steps.begin();
            const int ahead = (phase - phases.emplace(face, phase).first->second + 8) % 8;
            EXPECT_TRUE(phase < 8 && (ahead <= 1 || ahead == 7)) << face << ' ' << pattern;
            phases[face] = phase;
            Spell& spell = powered.emplace(face, Spell{face}).first->second;
            if (ahead != 0) {
                spell.steps += ahead == 1 ? 1 : -1;
                spell.step_times.push_back(moment.seconds);
            }
        }
    }
    EXPECT_THAT(powered, IsEmpty()) << "coils were left on";
    return spells;
}

inline Algorithm moves_in(const std::vector<Spell>& spells, int steps = 1024) {
    Algorithm moves;
    for (const Spell& spell : spells) {
        EXPECT_EQ(spell.steps % steps, 0);
        moves.emplace_back(all_faces[std::string_view("URFDLB").find(spell.face)],
                           spell.steps / steps);
    }
    return moves;
}

} // namespace cubist::testing
