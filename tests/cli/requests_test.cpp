#include "support/program.hpp"
#include "support/request_cases.hpp"

namespace cubist::testing {
namespace {

TEST(Requests, AreAnsweredAsEverywhere) {
    expect_every_request_case("cli", [](const nlohmann::json& known) {
        Arguments arguments{known["command"], "--json"};
        for (const auto& option : known["options"].items()) {
            arguments.push_back("--" + option.key() + "=" + as_text(option.value()));
        }
        if (known.contains("text")) {
            arguments.push_back(known["text"]);
        }
        return run_cubist(arguments).out;
    });
}

} // namespace
} // namespace cubist::testing
