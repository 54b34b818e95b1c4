#pragma once

// Each source of pictures gives the same kind of result, which is then reported in one way.

#include "console.hpp"
#include "cubist/os/overwriting.hpp"
#include "cubist/vision/photos.hpp"
#include "request.hpp"

#include <filesystem>
#include <functional>

namespace cubist::cli {

/// A photo, or a face captured from a camera.
struct ScannedPhoto {
    /// Empty for a capture.
    std::string file;
    int width = 0;
    int height = 0;
    vision::PhotoReport report;
    /// Why the file gave no picture.
    std::optional<Error> failure;
};

struct ScanResult {
    /// "net", "photos", "camera", "video" or "rig".
    std::string source;
    vision::Scan scan;
    std::vector<ScannedPhoto> photos;
    /// As in `vision::PhotoScan`.
    int unseen_faces = 0;
    std::string unseen_centres;
};

/// The folder of --debug, if there is one.
class DebugFolder {
public:
    /// What the name of each picture in it ends with.
    static constexpr std::string_view ending = ".annotated.png";

    /// Makes the folder. Throws `FileError`.
    explicit DebugFolder(const ScanRequest& request);

    bool is_wanted() const { return path_.has_value(); }
    /// Calls `draw` only if pictures are wanted.
    void save(const std::string& stem, const std::function<vision::Image()>& draw) const;

private:
    std::optional<std::filesystem::path> path_;
    /// No picture takes the place of one of these.
    os::Paths inputs_;
};

ScanResult scan_net_file(const ScanRequest& request, const DebugFolder& debug);
ScanResult scan_photo_files(const ScanRequest& request, const DebugFolder& debug);
ScanResult scan_rig_frames(const Console& console, const std::string& rig_name,
                           const ScanRequest& request, const DebugFolder& debug);
/// `source` is a camera's number or device, or a video file.
ScanResult scan_live(const Console& console, const std::string& source, const ScanRequest& request,
                     const DebugFolder& debug);

/// Flips a mirror image back, and leaves any other as it is.
vision::Image unmirrored(vision::Image image, bool is_mirrored);

/// The first bytes of a regular file, which tell its format. Empty for anything else, since looking
/// at a pipe would use it up.
std::string start_of_file(const std::filesystem::path& path);
bool starts_like_video(std::string_view bytes);
bool is_animated_gif(const std::filesystem::path& path);

} // namespace cubist::cli
