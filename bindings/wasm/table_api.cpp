// Loading, building and storing the table that a call found missing.

#include "boundary.hpp"
#include "engine.hpp"

namespace cubist::wasm {

CUBIST_EXPORT char* table_build(Engine* engine, const char* name) {
    return reply([&] { return engine->tables().build(name); });
}

CUBIST_EXPORT char* table_reserve(Engine* engine, const char* name) {
    return reply([&] { return address_of(engine->tables().reserve(name)); });
}

CUBIST_EXPORT char* table_adopt(Engine* engine, const char* name) {
    return reply([&] { return engine->tables().adopt(name); });
}

/// Where the parts of a stored copy are, in order.
CUBIST_EXPORT char* table_parts(Engine* engine, const char* name) {
    return reply([&] {
        KeptTables& tables = engine->tables();
        const std::array parts{tables.bytes(name), std::span<const std::byte>(std::as_bytes(
                                                       std::span(&tables.seal(name), 1)))};
        return Json::array(parts, [](std::span<const std::byte> part) {
            return Json::object({{"address", address_of(part.data())}, {"size", part.size()}});
        });
    });
}

} // namespace cubist::wasm
