#pragma once

// The question that a scan asks when it cannot tell which cube it saw.

#include "console.hpp"
#include "cubist/cube/facelets.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cubist::cli {

/// What `vision::Scan` says of its candidates. The programs that run `cubist scan` read it from
/// that program's JSON.
struct CandidateList {
    struct Entry {
        Facelets colours;
        std::string clue;
    };

    std::vector<Entry> entries;
    /// Whether the colours are clear, so that the entries are all the cubes that it can be.
    bool is_ambiguous = false;
    std::string look_at;
    std::vector<int> differing;
};

/// A sticker's letter, in brackets if it is one of the `marked`.
std::string marked_letter(char letter, const std::vector<int>& marked, int sticker);

/// Any colouring as a cross net on standard error, with brackets around the `marked` facelets.
void note_net(const Console& console, const Facelets& colours, const std::vector<int>& marked);

/// Lists the likeliest, and says how to choose.
void note_candidates(const Console& console, const CandidateList& list);

/// The number, from 1, that a user at a terminal chooses for an ambiguous scan.
std::optional<int> ask_for_candidate(const Console& console, const CandidateList& list);

} // namespace cubist::cli
