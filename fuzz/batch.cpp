#include "batch/text_source.hpp"
#include "cubist/batch/records.hpp"
#include "promises.hpp"
#include "targets.hpp"

#include <tuple>

namespace cubist::fuzz {
namespace {

using Records = std::vector<std::tuple<std::size_t, std::string, std::string>>;

Records records_in(std::string_view bytes, std::size_t piece, std::optional<int> size = {}) {
    testing::TextSource source(std::string(bytes), piece);
    RecordReader reader(source, InputKind::Detect, {}, size);
    Records records;
    std::size_t last_line = 0;
    while (const std::optional<Record> record = reader.next()) {
        require(record->line >= std::max<std::size_t>(last_line, 1) && record->line <= bytes.size(),
                "lines come in order");
        last_line = record->line;
        records.emplace_back(record->line, record->text, record->problem);
    }
    return records;
}

std::string as_utf16(std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char character : ascii) {
        bytes += {character, '\0'};
    }
    return bytes;
}

} // namespace

bool try_batch(std::string_view input) {
    const Records records = records_in(input, input.size() + 1);
    require(records_in(input, 5) == records, "it does not matter how the bytes arrive");
    if (std::all_of(input.begin(), input.end(), [](signed char byte) { return byte > 0; })) {
        require(records_in(as_utf16(input), 7) == records, "the encoding does not matter");
    } else {
        records_in(input, 64, 2);
    }
    return !records.empty();
}

} // namespace cubist::fuzz
