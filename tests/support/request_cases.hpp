#pragma once

// The cases of tests/data/requests.jsonl, which every front end must answer alike.

#include "support/checks.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace cubist::testing {

/// An option's name on the server and in C.
inline std::string with_underscores(std::string name) {
    std::replace(name.begin(), name.end(), '-', '_');
    return name;
}

/// An option's value where every value is text.
inline std::string as_text(const nlohmann::json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
}

inline void expect_fields(const nlohmann::json& wanted, nlohmann::json given) {
    if (given.contains("solutions")) {
        std::sort(given["solutions"].begin(), given["solutions"].end());
    }
    EXPECT_FALSE(given.is_null() || given.contains("error")) << given;
    for (const auto& field : wanted.items()) {
        EXPECT_EQ(given[field.key()], field.value()) << field.key();
    }
}

/// `ask` takes a case, and gives the front end's lines of JSON.
template <class Ask> void expect_every_request_case(const std::string& front_end, Ask ask) {
    using nlohmann::json;
    for (const std::string& row : split(read_file(own_data("requests.jsonl")), '\n')) {
        SCOPED_TRACE(row);
        json known = json::parse(row);
        const std::string reply = ask(known);
        if (known.contains("scrambles")) {
            json scrambles;
            for (const std::string& line : split(reply, '\n')) {
                scrambles.push_back(json::parse(line)["scramble"]);
            }
            EXPECT_EQ(scrambles, known["scrambles"]);
        } else if (known.contains("error")) {
            if (known["codes"].contains(front_end)) {
                known["error"]["code"] = known["codes"][front_end];
            }
            expect_fields(known["error"], json::parse(reply)["error"]);
        } else {
            expect_fields(known["answer"], json::parse(reply));
            EXPECT_THAT(reply, HasSubstr(known.value("mentions", "")));
        }
    }
}

} // namespace cubist::testing
