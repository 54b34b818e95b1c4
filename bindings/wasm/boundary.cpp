#include "boundary.hpp"

#include <cstring>
#include <new>

namespace cubist::wasm {
namespace {

char* hand_over(std::string_view field, const Json& value) {
    return strdup(Json::object({{field, value}}).text().c_str());
}

Json repair_json(const Repair& repair) {
    return Json::object(
        {{"kind", name(repair.kind)}, {"facelets", repair.facelets}, {"action", repair.action}});
}

} // namespace

Json error_json(const Error& error) {
    const Error::Details& details = error.details();
    const std::optional<TextPosition>& position = details.position;
    return Json::object({{"code", name(error.code())},
                         {"message", error.what()},
                         {"line", position ? position->line : Json()},
                         {"column", position ? position->column : Json()},
                         {"stickers", details.stickers},
                         {"repair", details.repair.empty() ? Json() : details.repair},
                         {"repairs", Json::array(details.repairs, repair_json)}});
}

char* value_reply(const Json& value) { return hand_over("value", value); }

char* error_reply() {
    try {
        throw;
    } catch (const Error& error) {
        return hand_over("error", error_json(error));
    } catch (const std::bad_alloc&) {
        return hand_over("error",
                         error_json({ErrorCode::OutOfMemory, "there is not enough memory"}));
    } catch (const std::exception& error) {
        return hand_over("error", error_json({ErrorCode::Internal, error.what()}));
    }
}

} // namespace cubist::wasm
