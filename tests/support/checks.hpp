#pragma once

#include "cubist/cube/error.hpp"
#include "cubist/cube/input.hpp"
#include "cubist/cube/random.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace cubist {

// GoogleTest finds these by name.
// NOLINTBEGIN(readability-identifier-naming)
inline void PrintTo(Move move, std::ostream* out) { *out << to_string(move); }
inline void PrintTo(const Facelets& facelets, std::ostream* out) { *out << facelets.str(); }
inline void PrintTo(const Cube& cube, std::ostream* out) { *out << cube.facelets().str(); }
inline void PrintTo(ErrorCode code, std::ostream* out) { *out << name(code); }
// NOLINTEND(readability-identifier-naming)

namespace testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

inline constexpr std::string_view superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

/// The error that `action` throws. The test fails if there is none.
template <class Action> Error error_of(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    throw std::logic_error("no error was thrown");
}

/// The positions at each distance, from counts-by-depth.tsv.
inline std::vector<std::size_t> known_counts(const std::string& puzzle) {
    std::vector<std::size_t> counts;
    for (const auto& row : read_rows(own_data("counts-by-depth.tsv"))) {
        if (row[0] == puzzle) {
            counts.push_back(std::stoull(row[2]));
        }
    }
    return counts;
}

/// The input of the row of user-cases.tsv whose description contains `kind`.
inline std::string user_case(std::string_view kind) {
    for (const auto& row : read_rows(own_data("user-cases.tsv"))) {
        if (row[0].find(kind) != std::string::npos) {
            return row[1];
        }
    }
    throw std::logic_error("no such user case");
}

} // namespace testing
} // namespace cubist
