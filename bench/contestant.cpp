#include "contestant.hpp"

#include "support/process.hpp"

#include <chrono>
#include <filesystem>
#include <thread>

namespace cubist::bench {
namespace {

using Clock = std::chrono::steady_clock;

std::string facelets_line(const Problem& problem) { return problem.cube.facelets().str(); }

/// The peers keep their tables in the folder that they run in.
std::vector<std::string> in_its_folder(const std::string& program,
                                       std::vector<std::string> arguments) {
    const std::filesystem::path path = std::filesystem::absolute(program);
    arguments.insert(arguments.begin(), {"env", "--chdir", path.parent_path(), path});
    return arguments;
}

Timing run_round(testing::Process& process, const Contestant& contestant,
                 std::span<const Problem> problems, int max_length) {
    std::string input;
    for (const Problem& problem : problems) {
        input += contestant.input_line(problem) + "\n";
    }

    std::vector<std::string> answers;
    const Clock::time_point started = Clock::now();
    std::thread writer([&] { process.write(input); });
    for (std::optional<std::string> line;
         answers.size() < problems.size() && (line = process.read_line());) {
        if (std::optional<std::string> moves = contestant.moves_in(*line)) {
            answers.push_back(std::move(*moves));
        }
    }
    const std::chrono::duration<double> time = Clock::now() - started;
    writer.join();
    if (answers.size() < problems.size()) {
        throw std::runtime_error(contestant.name + " ended early: " + process.errors());
    }

    double total_length = 0;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const Algorithm moves = parse_algorithm(answers[i]);
        const int moves_made = length(moves, contestant.metric);
        if (!problems[i].cube.after(moves).is_solved() || moves_made > max_length) {
            throw std::runtime_error(contestant.name + " gave a wrong answer: " + answers[i]);
        }
        total_length += moves_made;
    }
    const auto count = static_cast<double>(problems.size());
    return {time.count() / count, total_length / count};
}

} // namespace

Timing measure(const Contestant& contestant, std::span<const Problem> warm_up,
               std::span<const Problem> problems, int max_length) {
    testing::Process process(contestant.command, contestant.environment);
    run_round(process, contestant, warm_up, max_length);
    return run_round(process, contestant, problems, max_length);
}

Contestant cubist_with(const std::vector<std::string>& arguments, const std::string& cache) {
    std::vector<std::string> command{CUBIST_PROGRAM, "solve", "--file", "-"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return {"cubist", command, {"CUBIST_CACHE=" + cache}, facelets_line};
}

Contestant cube20src(const std::string& program, int max_length) {
    return {"cube20src",
            in_its_folder(program, {"-t", "1", "-s", std::to_string(max_length)}),
            {"GLIBC_TUNABLES=glibc.malloc.hugetlb=1"},
            [](const Problem& problem) {
                std::string line;
                // It finds moves that make a position, not moves that solve it.
                for (const Move move : inverse(problem.scramble)) {
                    line += letter(move.face()) + std::to_string(move.turns());
                }
                return line;
            },
            [](const std::string& line) {
                return line.find_first_not_of("URFDLB123") == std::string::npos
                           ? std::optional(line)
                           : std::nullopt;
            }};
}

Contestant rob_twophase(const std::string& program, int milliseconds) {
    return {"rob-twophase",
            in_its_folder(program, {"-t", "1", "-m", std::to_string(milliseconds)}),
            {"GLIBC_TUNABLES=glibc.malloc.hugetlb=1"},
            [](const Problem& problem) { return "solve " + facelets_line(problem); },
            [](const std::string& line) {
                // An answer ends in its length: "R (U2 D) F' (3)".
                const std::size_t count = line.rfind('(');
                return line.ends_with(')') && line.find_first_not_of("URFDLB2'() ") > count
                           ? std::optional(line.substr(0, count))
                           : std::nullopt;
            }};
}

Contestant vcube(const std::string& program) {
    return {"vcube",
            in_its_folder(program, {"--coord=112", "--workers=1", "--ordered"}),
            {},
            [](const Problem& problem) { return to_string(problem.scramble); },
            [](const std::string& line) {
                // The moves follow a number, a time and a length.
                const std::size_t moves = line.find_first_not_of("0123456789. ");
                return moves > 0 && moves != std::string::npos ? std::optional(line.substr(moves))
                                                               : std::nullopt;
            }};
}

Contestant min2phase(const std::string& class_path, int max_length) {
    const std::string adapter = CUBIST_BENCH_DIR "/Min2phaseLines.java";
    return {"min2phase",
            {"java", "-cp", class_path, adapter, std::to_string(max_length)},
            {},
            facelets_line};
}

} // namespace cubist::bench
