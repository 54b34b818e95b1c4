#pragma once

// Truth files, and counting results against them.

#include "cubist/vision/scan.hpp"
#include "sections.hpp"

#include <map>
#include <vector>

namespace cubist::bench {

/// A line of a truth file, by the names of its columns.
using Truth = std::map<std::string, std::string>;

/// A file of the set, under $CUBIST_TEST_DATA/vision. Throws if it is not there.
std::filesystem::path data_file(const std::string& set, const std::string& name);
/// The set's truth.tsv. Without it, this says so and gives nothing.
std::vector<Truth> read_truth(const std::string& set);

enum class Outcome { Right, Unsure, Wrong };

/// Right and wrong are for sure scans alone, compared up to a renaming of colours. With
/// `any_grip`, the cube may also be held in another way.
Outcome judge(const vision::Scan& scan, const Facelets& truth, bool any_grip = false);

/// A row of a table of right, unsure and wrong.
class Tally {
public:
    Tally(const VisionSetup& setup, std::string name) : setup_(setup), name_(std::move(name)) {}

    static void print_heading();
    Outcome add(const std::string& id, const vision::Scan& scan, const Facelets& truth,
                bool any_grip = false);
    void print() const;

private:
    const VisionSetup& setup_;
    std::string name_;
    std::map<Outcome, int> counts_{{Outcome::Right, 0}, {Outcome::Unsure, 0}, {Outcome::Wrong, 0}};
};

/// Writes NAME.png to the folder of --debug, if there is one.
void save_debug(const VisionSetup& setup, const std::string& name, const vision::Image& image);

} // namespace cubist::bench
