#include "report.hpp"

#include "cubist/cube/cube.hpp"
#include "cubist/cube/net.hpp"
#include "cubist/cube/scheme.hpp"
#include "net_art.hpp"
#include "quantities.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <iostream>

namespace cubist::cli {
namespace {

constexpr std::size_t most_listed = 12;

std::string marked(char letter, const std::vector<int>& doubtful, int sticker) {
    const bool is_doubtful = std::find(doubtful.begin(), doubtful.end(), sticker) != doubtful.end();
    return is_doubtful ? fmt::format("[{}]", letter) : fmt::format(" {} ", letter);
}

void note_net(const Console& console, const Facelets& colours, const std::vector<int>& doubtful) {
    for (const auto& row : net_layout(colours.size(), NetShape::Horizontal)) {
        std::string line = " ";
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::optional<int> facelet = row[column];
            line += column % colours.size() == 0 ? " " : "";
            line += facelet ? marked(colours[*facelet], doubtful, *facelet) : "   ";
        }
        console.note(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void note_photos(const Console& console, const ScanResult& result) {
    for (std::size_t i = 0; i < result.photos.size(); ++i) {
        const ScannedPhoto& photo = result.photos[i];
        if (const auto& face = photo.report.face) {
            std::string rows;
            for (int sticker = 0; sticker < std::ssize(photo.report.colours); ++sticker) {
                rows += sticker > 0 && sticker % face->size == 0 ? "/" : "";
                rows += marked(photo.report.colours[sticker], photo.report.doubtful, sticker);
            }
            console.note(fmt::format("  {} {}: {} {}", photo.file.empty() ? "face" : "photo", i + 1,
                                     rows, photo.file));
        }
    }
}

void note_candidates(const Console& console, const vision::Scan& scan) {
    console.note("Compare these with the cube, and take one with --choose N:");
    for (std::size_t i = 0; i < std::min(scan.candidates.size(), most_listed); ++i) {
        const Facelets& colours = scan.candidates[i].colours;
        console.note(fmt::format("{:2}. {}", i + 1, colours.str()));
        if (scan.status == vision::ScanStatus::Ambiguous) {
            note_net(console, colours, {});
        }
    }
    if (scan.candidates.size() > most_listed) {
        console.note(fmt::format("--json lists all {}.", scan.candidates.size()));
    }
}

} // namespace

std::string in_face_letters(const Facelets& colours) { return Cube(colours).facelets().str(); }

bool looks_mirrored(const ScanResult& result) {
    Scheme mirrored = colour_letters;
    std::swap(mirrored[index(Face::R)], mirrored[index(Face::L)]);
    const std::vector<Scheme> grips = grips_of(mirrored);
    return result.scan.is_sure() && !result.photos.empty() &&
           std::find(grips.begin(), grips.end(), scheme_of(result.scan.colours)) != grips.end();
}

void choose_candidate(ScanResult& result, int number) {
    vision::Scan& scan = result.scan;
    if (scan.candidates.empty() && (!scan.is_sure() || number == 1)) {
        return;
    }
    if (number > std::ssize(scan.candidates)) {
        throw Error(
            ErrorCode::InvalidArgument,
            fmt::format("cannot choose candidate {}: the scan has {}", number,
                        counted(std::max<std::size_t>(scan.candidates.size(), 1), "reading")));
    }
    scan.status = vision::ScanStatus::Sure;
    scan.colours = scan.candidates[number - 1].colours;
    scan.photos = scan.candidates[number - 1].photos;
    scan.error.reset();
}

void report_as_text(const Console& console, const ScanResult& result) {
    const vision::Scan& scan = result.scan;
    if (!scan.error) {
        if (looks_mirrored(result)) {
            console.note("warning: these colours are the mirror image of the usual cube's. If the "
                         "pictures are mirrored, as selfies often are, scan them with --mirrored.");
        }
        if (console.style() == Console::Style::Terminal) {
            console.print(draw_net(scan.result(), console.has_colour()) + "\n");
        }
        console.print(in_face_letters(scan.result()) + "\n");
        return;
    }
    console.report(*scan.error);
    const bool has_faces = std::any_of(result.photos.begin(), result.photos.end(),
                                       [](auto& photo) { return photo.report.face.has_value(); });
    if (!has_faces && scan.palette.empty()) {
        return;
    }
    console.note(scan.doubtful.empty() ? "What was read:"
                                       : "What was read, with [ ] around the stickers to check:");
    note_photos(console, result);
    // Photos that make no whole cube have no places in a net.
    if (result.photos.empty() || scan.status == vision::ScanStatus::Unsure ||
        scan.status == vision::ScanStatus::Illegal) {
        note_net(console, scan.colours, scan.doubtful);
    }
    if (!scan.candidates.empty()) {
        note_candidates(console, scan);
    }
}

bool ask_for_candidate(const Console& console, ScanResult& result) {
    const int count = std::min(result.scan.candidates.size(), most_listed);
    if (result.scan.status != vision::ScanStatus::Ambiguous || isatty(STDIN_FILENO) == 0 ||
        isatty(STDERR_FILENO) == 0) {
        return false;
    }
    while (true) {
        console.note(
            fmt::format("Which is your cube? Type 1 to {}, or just Enter for none.", count));
        std::string answer;
        if (!std::getline(std::cin, answer) || answer.empty()) {
            return false;
        }
        int number = 0;
        const char* end = answer.data() + answer.size();
        if (std::from_chars(answer.data(), end, number).ptr == end && number >= 1 &&
            number <= count) {
            choose_candidate(result, number);
            return true;
        }
    }
}

} // namespace cubist::cli
