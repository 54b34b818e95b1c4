#include "cubist/robot/lab_values.hpp"
#include "promises.hpp"
#include "targets.hpp"

namespace cubist::fuzz {

bool try_calibration(std::string_view input) {
    const auto saved_again = [](std::string_view text) {
        return robot::calibration_text(robot::read_calibration(file_with("calibration", text), {}),
                                       "calibration.toml");
    };
    const auto saved = unless_refused({ErrorCode::FileError}, [&] { return saved_again(input); });
    require(!saved || saved_again(*saved) == *saved, "a saved calibration reads back");
    return saved.has_value();
}

bool try_lab_values(std::string_view input) {
    const auto read = unless_refused({ErrorCode::FileError}, [&] {
        return robot::parse_lab_values(std::string(input), "labValues.txt");
    });
    require(!read || robot::parse_lab_values(robot::lab_values_text(*read), "") == *read,
            "saved values read back exactly");
    return read.has_value();
}

} // namespace cubist::fuzz
