#include "cubist/tables/table_file.hpp"
#include "promises.hpp"
#include "targets.hpp"

#include <cstring>

namespace cubist::fuzz {
namespace {

constexpr std::size_t header_bytes = 128;

/// With the header's own checksum right, which no fuzzer would find.
std::string signed_table(std::string bytes) {
    if (bytes.size() >= header_bytes) {
        constexpr std::size_t place = header_bytes - sizeof(std::uint64_t);
        const std::uint64_t sum = checksum(std::as_bytes(std::span(bytes)).first(place));
        std::memcpy(&bytes[place], &sum, sizeof sum);
    }
    return bytes;
}

std::optional<TableFile> opened(std::string_view bytes) {
    return unless_refused({ErrorCode::DamagedTable},
                          [&] { return open_table_file(file_with("table", bytes)); });
}

} // namespace

bool try_table(std::string_view input) {
    const std::string bytes = signed_table(std::string(input));
    require(bytes == input || !opened(input), "a header with a wrong checksum is refused");
    const std::optional<TableFile> file = opened(bytes);
    if (!file) {
        return false;
    }
    const auto content = std::as_bytes(std::span(bytes)).subspan(header_bytes);
    require(std::ranges::equal(file->table.bytes(), content), "the table is the rest of the file");

    const std::filesystem::path copy = file_with("copy", "");
    std::filesystem::remove(copy);
    write_table_file(copy, *file, Durability::Lazy);
    const TableFile again = open_table_file(copy);
    require(again.name == file->name && again.version == file->version && again.table.is_sound(),
            "a saved table reads back");
    constexpr std::size_t checksum_place = 24;
    const bool sums_agree =
        testing::read_file(copy).compare(checksum_place, 8, bytes, checksum_place, 8) == 0;
    require(file->table.is_sound() == sums_agree, "it is sound just if its checksum is right");
    return sums_agree;
}

} // namespace cubist::fuzz
