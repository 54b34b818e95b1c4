#include "request.hpp"

#include "options.hpp"

namespace cubist::cli {

ScanRequest parse_scan_request(int argc, const char* const* argv) {
    ScanRequest request;
    CLI::App app("Reads a cube from a net, photos, a video or a camera, and prints its facelets.",
                 "cubist scan");
    app.footer("Take two photos of opposite corners, or one of each face, in any order and\n"
               "rotation. docs/scanning.md has the details.");
    app.add_option("FILE", request.files,
                   "A net; two or more photos, or their folder; a video; or a rig's frames")
        ->type_name("");
    CLI::Option* camera = add_text(
        app, "--camera", request.camera, "N",
        "Turn the cube before this camera, freely or as guided: a number, a device or a video");
    CLI::Option* rig =
        add_text(app, "--rig", request.rig, "RIG", "Read the files as frames of this rig's cameras")
            ->excludes(camera);
    add_text(app, "--calibration", request.calibration, "FILE",
             "The rig's calibration, if it is not in the usual place")
        ->needs(rig);
    app.add_option("--size", request.size, "The layers of the cube (default: as the pictures show)")
        ->check(CLI::IsMember({2, 3, 4, 5, 6, 7}));
    app.get_option("--size")->description("The layers of the cube (default: detected)");
    add_scan_flags(app, request.is_mirrored, request.choice);
    app.get_option("--mirrored")->excludes(rig);
    add_text(app, "--debug", request.debug_folder, "DIR",
             "Write annotated pictures to this folder");

    request.help = parse_or_help(app, argc, argv);
    if (!request.help && request.files.empty() != request.camera.has_value()) {
        throw Error(ErrorCode::InvalidArgument,
                    request.camera ? "give files or --camera, not both"
                                   : "give a net, photos, a video or --camera (see --help)");
    }
    return request;
}

} // namespace cubist::cli
