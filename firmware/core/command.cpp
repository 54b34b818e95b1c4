#include "core/command.hpp"

#include <string.h>

namespace firmware {
namespace {

// The original protocol puts these where a turn has its degrees.
constexpr int32_t grab_code = 1000;
constexpr int32_t release_code = 2000;
constexpr int32_t usual_grab_milliseconds = 400;
constexpr int32_t usual_release_milliseconds = 100;

/// A word, which may be empty, and then whole numbers.
class Fields {
public:
    Fields(const char* line, uint8_t length) : word_(line), next_(line), end_(line + length) {
        skip_spaces();
        for (word_ = next_; next_ != end_ && *next_ >= 'a' && *next_ <= 'z'; ++next_) {
            ++word_length_;
        }
        is_sound_ = word_length_ == 0 || is_at_gap();
        for (skip_spaces(); is_sound_ && next_ != end_; skip_spaces()) {
            is_sound_ = count_ < most_numbers && read_number();
        }
    }

    bool are(const char* word, uint8_t numbers) const {
        return is_sound_ && count_ == numbers && strlen(word) == word_length_ &&
               memcmp(word, word_, word_length_) == 0;
    }
    int32_t operator[](uint8_t index) const { return numbers_[index]; }

private:
    static constexpr uint8_t most_numbers = 3;

    bool is_at_gap() const { return next_ == end_ || *next_ == ' '; }

    void skip_spaces() {
        while (next_ != end_ && *next_ == ' ') {
            ++next_;
        }
    }

    bool read_number() {
        // A number stops growing beyond every limit, so that none can wrap back into range.
        constexpr int32_t too_large = 100000;
        const bool is_negative = *next_ == '-';
        next_ += is_negative ? 1 : 0;
        const char* const first_digit = next_;
        int32_t value = 0;
        for (; next_ != end_ && *next_ >= '0' && *next_ <= '9'; ++next_) {
            value = value < too_large ? 10 * value + (*next_ - '0') : value;
        }
        numbers_[count_++] = is_negative ? -value : value;
        return next_ != first_digit && is_at_gap();
    }

    const char* word_;
    const char* next_;
    const char* end_;
    uint8_t word_length_ = 0;
    uint8_t count_ = 0;
    bool is_sound_ = true;
    int32_t numbers_[most_numbers] = {};
};

Command plain(Verb verb) { return {verb, 0, 0, 0}; }

bool within(int32_t value, int32_t least, int32_t most) { return value >= least && value <= most; }

Command checked(Verb verb, int32_t motor, int32_t amount, int32_t rpm, bool is_in_range) {
    if (!is_in_range || !within(motor, 0, motor_count - 1)) {
        return plain(Verb::OutOfRange);
    }
    return {verb, static_cast<uint8_t>(motor), static_cast<int16_t>(amount),
            static_cast<int16_t>(rpm)};
}

Command servo(Verb verb, int32_t motor, int32_t milliseconds) {
    return checked(verb, motor, milliseconds, 0, within(milliseconds, 0, most_servo_milliseconds));
}

Command movement(Verb verb, const Fields& fields, int32_t farthest) {
    return checked(verb, fields[0], fields[1], fields[2],
                   within(fields[1], -farthest, farthest) && within(fields[2], 1, most_rpm));
}

Command parse(const Fields& fields) {
    if (fields.are("", 0)) {
        return plain(Verb::Nothing);
    }
    // A servo's code with a speed after it is a slip, and not a wish for several full turns.
    if (fields.are("", 3) && fields[1] != grab_code && fields[1] != release_code) {
        return movement(Verb::Turn, fields, most_degrees);
    }
    if (fields.are("", 2) && fields[1] == grab_code) {
        return servo(Verb::Grab, fields[0], usual_grab_milliseconds);
    }
    if (fields.are("", 2) && fields[1] == release_code) {
        return servo(Verb::Release, fields[0], usual_release_milliseconds);
    }
    if (fields.are("stop", 0)) {
        return plain(Verb::Stop);
    }
    if (fields.are("hello", 0)) {
        return plain(Verb::Hello);
    }
    if (fields.are("grab", 2)) {
        return servo(Verb::Grab, fields[0], fields[1]);
    }
    if (fields.are("release", 2)) {
        return servo(Verb::Release, fields[0], fields[1]);
    }
    if (fields.are("jog", 3)) {
        return movement(Verb::Jog, fields, most_jog_steps);
    }
    if (fields.are("ramp", 1)) {
        return checked(Verb::Ramp, 0, fields[0], 0, within(fields[0], 0, most_acceleration));
    }
    return plain(Verb::BadSyntax);
}

} // namespace

Command LineReader::receive(char byte) {
    if (byte != '\n') {
        too_long_ = length_ == longest_line;
        if (!too_long_) {
            line_[length_++] = byte;
        }
        return plain(Verb::Nothing);
    }
    if (length_ > 0 && line_[length_ - 1] == '\r') {
        --length_;
    }
    const Command command = too_long_ ? plain(Verb::TooLong) : parse(Fields(line_, length_));
    length_ = 0;
    too_long_ = false;
    return command;
}

} // namespace firmware
