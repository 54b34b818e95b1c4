#include "request_body.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace cubist::server {
namespace {

constexpr request::Dialect server_dialect{.target_sets_size = true,
                                          .unsuited_size = ErrorCode::InvalidArgument};

void set_option(request::Request& request, const std::string& field, const Json& value) {
    using Type = request::Value::Type;
    if (value.is_string()) {
        request.set(field, {value.get_ref<const std::string&>(), Type::String});
    } else {
        request.set(field, {value.dump(), value.is_number()    ? Type::Number
                                          : value.is_boolean() ? Type::Boolean
                                                               : Type::Other});
    }
}

bool is_list_of_strings(const Json& value) {
    return value.is_array() && std::all_of(value.begin(), value.end(),
                                           [](const Json& item) { return item.is_string(); });
}

} // namespace

RequestBody read_body(request::Command command, const Json& fields) {
    using request::Command;
    const bool takes_cubes = command == Command::Solve || command == Command::Check;
    const bool takes_text = command != Command::Scramble;
    const bool is_about_a_cube = takes_cubes || command == Command::Analyse;
    const std::string subject = is_about_a_cube ? "cube" : "moves";
    const std::string_view wanted =
        is_about_a_cube ? "a scramble or facelets" : "a string of moves";

    RequestBody body{request::Request(command, &server_dialect)};
    for (const auto& [field, value] : fields.items()) {
        if (takes_text && field == subject) {
            expect(value.is_string(), field, wanted);
            body.texts = {value.get<std::string>()};
        } else if (takes_cubes && field == "cubes") {
            expect(is_list_of_strings(value), field, "a list of scrambles or facelets");
            expect(!fields.contains(subject), subject, "left out when there are \"cubes\"");
            body.texts = value.get<std::vector<std::string>>();
            body.is_batch = true;
        } else if (command == Command::Solve && field == "progress") {
            expect(value.is_boolean(), field, "true or false");
            body.wants_progress = value.get<bool>();
        } else {
            set_option(body.request, field, value);
        }
    }
    expect(!takes_text || body.is_batch || !body.texts.empty(), subject, wanted);
    return body;
}

} // namespace cubist::server
