#include "result.hpp"

#include <utility>

namespace cubist::c {
namespace {

constexpr cubist_result no_memory{"out_of_memory", "there is not enough memory", "", "", 0, 0};

/// A result with the strings that it points to.
class OwningResult : public cubist_result {
public:
    OwningResult(std::string_view code, Success texts)
        : cubist_result{}, code_(code), texts_(std::move(texts)) {
        error = code_.empty() ? nullptr : code_.c_str();
        message = texts_.warning.c_str();
        moves = texts_.moves.c_str();
        cube = texts_.cube.c_str();
        length = texts_.length;
        optimal = texts_.optimal ? 1 : 0;
    }
    OwningResult(const OwningResult&) = delete;
    OwningResult& operator=(const OwningResult&) = delete;

private:
    std::string code_;
    Success texts_;
};

} // namespace

const cubist_result* to_result(Success success) { return new OwningResult("", std::move(success)); }

const cubist_result* to_result(ErrorCode code, const char* message) noexcept {
    try {
        return new OwningResult(name(code), {.warning = message});
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    }
}

const cubist_result* out_of_memory() noexcept { return &no_memory; }

} // namespace cubist::c

void cubist_result_free(const cubist_result* result) {
    if (result != cubist::c::out_of_memory()) {
        delete static_cast<const cubist::c::OwningResult*>(result);
    }
}
