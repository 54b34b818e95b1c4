#pragma once

// An answer's notes, on standard error.

#include "console.hpp"
#include "cubist/request/answer.hpp"

#include <map>
#include <mutex>

namespace cubist::cli {

void tell(const Console& console, const request::Notes& notes);

/// Prints each note of a batch once, since one about a table or a format comes with every cube.
/// Threads may share it.
class BatchNotes {
public:
    explicit BatchNotes(const Console& console) : console_(console) {}

    void tell(std::size_t line, const request::Notes& notes);
    /// Says how many cubes each repeated note was for.
    void sum_up() const;

private:
    const Console& console_;
    std::mutex mutex_;
    std::map<std::string, std::size_t> cubes_;
};

} // namespace cubist::cli
