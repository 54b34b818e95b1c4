#include "request.hpp"

#include "cubist/cube/text.hpp"
#include "cubist/render/net.hpp"
#include "cubist/render/plan.hpp"
#include "options.hpp"
#include "program.hpp"

#include <filesystem>

namespace cubist::cli {
namespace {

void refuse_if(bool wrong, const std::string& message) {
    if (wrong) {
        throw Error(ErrorCode::InvalidArgument, message);
    }
}

FileFormat format_of(const std::string& output) {
    std::string extension = std::filesystem::path(output).extension();
    std::transform(extension.begin(), extension.end(), extension.begin(), to_lower);
    for (const auto format : {FileFormat::Svg, FileFormat::Png, FileFormat::Gif, FileFormat::Mp4}) {
        if (extension == fmt::format(".{}", name(format))) {
            return format;
        }
    }
    throw Error(ErrorCode::InvalidArgument,
                fmt::format("cannot tell what kind of file \"{}\" is: its extension must be .svg, "
                            ".png, .gif or .mp4",
                            output));
}

render::Viewport default_size(const Request& request) {
    if (request.is_video()) {
        return request.format == FileFormat::Mp4 ? render::Viewport{1280, 720}
                                                 : render::Viewport{480, 480};
    }
    if (request.has_moves()) {
        // A4: at the 96 pixels an inch of SVG, or at a printer's 300.
        return request.format == FileFormat::Svg ? render::Viewport{793, 1122}
                                                 : render::Viewport{2480, 3508};
    }
    return request.in_3d() ? render::Viewport{800, 800} : picture_shape(request);
}

/// An option that would be ignored is more likely a misunderstanding.
void check_combination(const Request& request, const CLI::App& app) {
    const auto needs = [&](const std::string& option, bool met, std::string_view what) {
        refuse_if(app.count(option) > 0 && !met, fmt::format("{} is for {}", option, what));
    };
    refuse_if(request.in_3d() && request.format == FileFormat::Svg,
              "a 3D picture cannot be an SVG: write a .png");
    refuse_if(request.view == View::Plan && request.is_video(),
              "a plan cannot be a video: write an .svg or a .png");
    refuse_if(request.is_video() && request.subject.look.background.a == 0,
              "a video cannot be transparent: give --background a colour");
    needs("--method", request.subject.solve, "--solve");
    needs("--angle", request.in_3d(), "--view 3d");
    needs("--cross", request.view == View::Net, "--view net");
    for (const char* option : {"--highlight", "--picture", "--centres"}) {
        needs(option, request.view != View::Plan, "--view net or 3d");
    }
    needs("--highlight", !request.has_moves() && !request.is_video(), "a single picture");
    for (const char* option : {"--fps", "--speed", "--no-caption"}) {
        needs(option, request.is_video(), "videos: write an .mp4 or a .gif");
    }
}

} // namespace

std::string_view name(FileFormat format) {
    return std::array{"svg", "png", "gif", "mp4"}[static_cast<int>(format)];
}

std::string_view name(View view) { return std::array{"net", "3d", "plan"}[static_cast<int>(view)]; }

render::Viewport picture_shape(const Request& request) {
    return request.view == View::Net ? render::natural_size(request.shape) : render::plan_size;
}

std::variant<Request, std::string> read_request(int argc, const char* const* argv) {
    Request request;
    std::string view;
    std::string cross;
    CLI::App app("Draw a cube or its solution, as a picture or a video", "cubist render");
    app.add_option("-o,--output", request.output, "An .svg, .png, .gif or .mp4 to write")
        ->type_name("FILE")
        ->required();
    app.add_option("--view", view,
                   "A plan is the top layer from above (default: net for pictures, 3d for videos)")
        ->check(CLI::IsMember({"net", "3d", "plan"}, CLI::ignore_case));
    add_subject(app, request.subject);
    app.add_option("--cross", cross, "The shape of a net (default: horizontal)")
        ->check(CLI::IsMember({"horizontal", "vertical"}));
    add_text(app, "--highlight", request.highlight, "MOVE", "Mark the layer that this move turns");
    add_number(app, "--fps", request.frames_per_second, 1, 120,
               "Frames a second (default: 30 for MP4, 25 for GIF)");
    app.add_flag("--no-caption")->description("Leave the move and the progress bar out of a video");
    if (auto help = parse_or_help(app, argc, argv)) {
        return *help;
    }

    request.format = format_of(request.output);
    request.view = request.is_video() ? View::Solid : View::Net;
    for (const View each : {View::Net, View::Solid, View::Plan}) {
        request.view = CLI::ignore_case(view) == name(each) ? each : request.view;
    }
    request.shape = cross == "vertical" ? NetShape::Vertical : NetShape::Horizontal;
    request.caption = app.count("--no-caption") == 0 && request.has_moves();
    check_combination(request, app);
    request.size = request.subject.resolution.value_or(default_size(request));
    if (request.frames_per_second == 0) {
        request.frames_per_second = request.format == FileFormat::Gif ? 25 : 30;
    }
    // Nets and sheets go on paper.
    if (app.count("--background") == 0 && !request.is_video() &&
        (!request.in_3d() || request.has_moves())) {
        request.subject.look.background = {255, 255, 255};
    }
    return request;
}

} // namespace cubist::cli
