#include "cubist/os/lines.hpp"

#include "cubist/cube/algorithm.hpp"
#include "cubist/cube/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cubist {

using namespace std::string_view_literals;

std::optional<Line> LineReader::next() {
    Line line{number_ + 1, {}};
    while (at_ < text_.size() || fill()) {
        skip_line_feed();
        const auto start = text_.begin() + static_cast<std::ptrdiff_t>(at_);
        const auto end =
            std::find_if(start, text_.end(), [](char c) { return c == '\n' || c == '\r'; });
        const auto size = static_cast<std::size_t>(end - start);
        const char first = line.text.empty() && size > 0 ? *start : line.text[0];
        const std::size_t most = first == '{' || first == '[' ? document_bytes : limits::text_bytes;
        line.text.append(text_, at_, std::min(size, most + 1 - line.text.size()));
        at_ += size;
        if (end != text_.end()) {
            after_carriage_return_ = text_[at_++] == '\r';
            skip_line_feed();
            ++number_;
            return line;
        }
    }
    return line.text.empty() ? std::nullopt : std::optional(line);
}

bool LineReader::is_ready(std::chrono::milliseconds patience) {
    return at_ < text_.size() || ended_ || source_.is_ready(patience);
}

bool LineReader::is_finished() {
    return at_ == text_.size() && is_ready(std::chrono::milliseconds(0)) && !fill();
}

void LineReader::skip_line_feed() {
    if (at_ < text_.size() && std::exchange(after_carriage_return_, false) && text_[at_] == '\n') {
        ++at_;
    }
}

/// Replaces the text, which must be used up, with more. False at the end.
bool LineReader::fill() {
    text_.clear();
    at_ = 0;
    while (text_.empty() && !ended_) {
        std::array<char, 1 << 16> buffer;
        const std::size_t count = source_.read(buffer);
        ended_ = count == 0;
        raw_.append(buffer.data(), count);
        // Four bytes tell the encodings apart, but a pipe's whole first line may be shorter.
        if (unit_size_ == 0 && (raw_.size() >= 4 || ended_ || raw_.ends_with('\n'))) {
            detect_encoding();
        }
        if (unit_size_ != 0) {
            decode();
        }
    }
    return !text_.empty();
}

void LineReader::detect_encoding() {
    struct Encoding {
        std::string_view mark;
        /// Where the first bytes are zero, if the text starts with ASCII and has no mark.
        std::string_view zeros;
        std::size_t unit_size;
        bool big_endian;
    };
    constexpr std::array<Encoding, 5> encodings{{{"\xFF\xFE\0\0"sv, "-000", 4, false},
                                                 {"\0\0\xFE\xFF"sv, "000-", 4, true},
                                                 {"\xFF\xFE", "-0-0", 2, false},
                                                 {"\xFE\xFF", "0-0-", 2, true},
                                                 {"\xEF\xBB\xBF", "----", 1, false}}};
    std::string zeros = raw_.substr(0, 4);
    std::transform(zeros.begin(), zeros.end(), zeros.begin(),
                   [](char c) { return c == 0 ? '0' : '-'; });
    if (zeros.size() == 2) {
        zeros += zeros;
    }
    unit_size_ = 1;
    for (const Encoding& encoding : encodings) {
        const bool marked = raw_.starts_with(encoding.mark);
        if (marked || zeros == encoding.zeros) {
            unit_size_ = encoding.unit_size;
            big_endian_ = encoding.big_endian;
            raw_.erase(0, marked ? encoding.mark.size() : 0);
            return;
        }
    }
}

void LineReader::decode() {
    if (unit_size_ == 1) {
        text_.swap(raw_);
        return;
    }
    const auto unit_at = [&](std::size_t offset) {
        char32_t unit = 0;
        for (std::size_t i = 0; i < unit_size_; ++i) {
            unit = unit << 8 | static_cast<unsigned char>(
                                   raw_[offset + (big_endian_ ? i : unit_size_ - 1 - i)]);
        }
        return unit;
    };
    std::size_t used = 0;
    std::u16string units;
    for (; used + unit_size_ <= raw_.size(); used += unit_size_) {
        if (unit_size_ == 2) {
            units += static_cast<char16_t>(unit_at(used));
        } else {
            append_utf8(text_, unit_at(used));
        }
    }
    if (!units.empty() && starts_utf16_pair(units.back())) {
        units.pop_back(); // Its second half is still to come.
        used -= 2;
    }
    append_utf16(text_, units);
    raw_.erase(0, used);
    if (ended_ && !raw_.empty()) {
        append_utf8(text_, replacement_character);
    }
}

} // namespace cubist
