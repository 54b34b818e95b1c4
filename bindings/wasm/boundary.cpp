#include "boundary.hpp"

#include <cstring>

namespace cubist::wasm {
namespace {

char* hand_over(std::string_view field, const Json& value) {
    return strdup(Json::object({{field, value}}).text().c_str());
}

} // namespace

char* value_reply(const Json& value) { return hand_over("value", value); }

char* error_reply() { return hand_over("error", error_json(request::current_error())); }

} // namespace cubist::wasm
