// libFuzzer's entry point. $FUZZ_TARGET names the target.

#include "targets.hpp"

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

namespace {

cubist::fuzz::Target chosen_target() {
    const char* name = std::getenv("FUZZ_TARGET");
    for (const cubist::fuzz::Target& target : cubist::fuzz::targets()) {
        if (name != nullptr && target.name == name) {
            return target;
        }
    }
    throw std::invalid_argument("FUZZ_TARGET must name a folder of fuzz/seeds");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it so.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const cubist::fuzz::Target target = chosen_target();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
