#include "tally.hpp"

#include "cubist/media/image_file.hpp"
#include "report.hpp"
#include "support/distortions.hpp"
#include "support/files.hpp"

namespace cubist::bench {

std::filesystem::path data_file(const std::string& set, const std::string& name) {
    if (const auto file = testing::external_data(fmt::format("vision/{}/{}", set, name))) {
        return *file;
    }
    throw std::runtime_error(fmt::format("$CUBIST_TEST_DATA has no vision/{}/{}", set, name));
}

std::vector<Truth> read_truth(const std::string& set) {
    const auto file = testing::external_data(fmt::format("vision/{}/truth.tsv", set));
    if (!file) {
        say("Skipped: $CUBIST_TEST_DATA has no vision/{}.", set);
        return {};
    }
    const auto rows = testing::read_rows(*file);
    std::vector<Truth> truths;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        Truth& truth = truths.emplace_back();
        for (std::size_t column = 0; column < rows[0].size(); ++column) {
            truth[rows[0][column]] = column < rows[row].size() ? rows[row][column] : "";
        }
    }
    return truths;
}

Outcome judge(const vision::Scan& scan, const Facelets& truth, bool any_grip) {
    if (!scan.is_sure()) {
        return Outcome::Unsure;
    }
    const auto same = any_grip ? testing::same_in_any_grip : testing::same_but_for_names;
    return same(scan.colours, truth) ? Outcome::Right : Outcome::Wrong;
}

void Tally::print_heading() { say("| Set | Right | Unsure | Wrong |\n|---|---|---|---|"); }

Outcome Tally::add(const std::string& id, const vision::Scan& scan, const Facelets& truth,
                   bool any_grip) {
    const Outcome outcome = judge(scan, truth, any_grip);
    ++counts_[outcome];
    if (outcome == Outcome::Wrong || (outcome == Outcome::Unsure && setup_.verbose)) {
        fmt::print(stderr, "{}: {} is {}, margin {:.1f}: {} {}\n", name_, id,
                   outcome == Outcome::Wrong ? "WRONG" : name(scan.status), scan.margin,
                   scan.colours.str(), scan.problem());
    }
    return outcome;
}

void Tally::print() const {
    const int right = counts_.at(Outcome::Right);
    const int unsure = counts_.at(Outcome::Unsure);
    const int wrong = counts_.at(Outcome::Wrong);
    if (right + unsure + wrong > 0) {
        say("| {} | {} of {} | {} | {} |", name_, right, right + unsure + wrong, unsure, wrong);
    }
}

void save_debug(const VisionSetup& setup, const std::string& name, const vision::Image& image) {
    if (!setup.debug.empty()) {
        testing::write_file(std::filesystem::path(setup.debug) / (name + ".png"),
                            media::encode_png(image));
    }
}

} // namespace cubist::bench
