#include "cubist/robot/text_file.hpp"

#include "cubist/cube/text.hpp"
#include "cubist/os/lines.hpp"
#include "cubist/os/whole_file.hpp"

namespace cubist::robot {
namespace {

constexpr std::size_t most_bytes = 400'000;

class BytesInMemory : public ByteSource {
public:
    explicit BytesInMemory(std::string_view bytes) : bytes_(bytes) {}

    std::size_t read(std::span<char> buffer) override {
        const std::size_t count = bytes_.copy(buffer.data(), buffer.size());
        bytes_.remove_prefix(count);
        return count;
    }
    bool is_ready(std::chrono::milliseconds /*patience*/) override { return true; }

private:
    std::string_view bytes_;
};

} // namespace

std::string read_text_file(const std::filesystem::path& path) {
    const std::string bytes = os::read_whole_file(path, most_bytes);
    BytesInMemory source(bytes);
    LineReader reader(source);
    std::string text;
    while (const std::optional<Line> line = reader.next()) {
        check_text_size(line->text);
        for (const char32_t character : decode_utf8(line->text)) {
            // A byte-order mark starts a file, and also each file that was pasted into it.
            if (character != U'\uFEFF') {
                append_utf8(text, character);
            }
        }
        text += '\n';
    }
    return text;
}

} // namespace cubist::robot
