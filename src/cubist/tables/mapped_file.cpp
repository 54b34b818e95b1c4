#include "cubist/tables/mapped_file.hpp"

#include "cubist/tables/bus_error.hpp"

#include <sys/stat.h>

namespace cubist {

MappedFile::MappedFile(std::unique_ptr<const File> file)
    : file_(std::move(file)), stamp_(current_stamp()), start_(file_->map(stamp_.size)) {
    survive_lost_table_pages();
}

bool MappedFile::has_changed() const {
    // A page can also be lost to a failing disk, which only the handler's zeros then show.
    const volatile std::byte& first = *start_;
    return current_stamp() != stamp_ || first == std::byte{0};
}

MappedFile::Stamp MappedFile::current_stamp() const {
    struct stat status {};
    if (::fstat(file_->descriptor(), &status) != 0) {
        return {}; // Another machine has deleted it from a network's disk.
    }
    return {static_cast<std::size_t>(status.st_size),
            {status.st_mtim.tv_sec, status.st_mtim.tv_nsec}};
}

} // namespace cubist
