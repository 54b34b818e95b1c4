#include "cubist/media/frame_source.hpp"
#include "media/fixtures.hpp"

namespace cubist::testing {
namespace {

TEST(FrameStream, GivesAVideoAtASteadyRateAndALimitedSize) {
    const ScratchDirectory scratch;
    const std::filesystem::path video = scratch / "-a: $(b).mp4";
    convert(quartered(320, 240), video, {"-vf", "loop=49:1", "-pix_fmt", "yuv420p"});

    auto stream = media::FrameStream::of_video(video, 160);
    std::vector<media::Frame> frames;
    while (std::optional<media::Frame> frame = stream.next()) {
        frames.push_back(std::move(*frame));
    }
    ASSERT_EQ(frames.size(), 2 * media::FrameStream::rate);
    EXPECT_EQ(frames[media::FrameStream::rate].seconds, 1);
    EXPECT_EQ(frames.back().image.height(), 120);
    EXPECT_EQ(quarters_of(frames.back().image), "ROBW");
}

TEST(FrameStream, RefusesWhatIsNoVideoOrCamera) {
    const ScratchDirectory scratch;
    write_file(scratch / "a.mp4", "words");
    EXPECT_EQ(error_of([&] { media::FrameStream::of_video(scratch / "a.mp4").next(); }).code(),
              ErrorCode::BadImage);
    EXPECT_EQ(error_of([&] { media::FrameStream::of_video(scratch / "b.mp4"); }).code(),
              ErrorCode::FileError);
    EXPECT_EQ(error_of([&] { media::FrameStream::of_camera(scratch / "video0"); }).code(),
              ErrorCode::DeviceError);
    EXPECT_THAT(error_of([&] { capture(media::UsbCamera{.device = scratch / "a.mp4"}); }).what(),
                HasSubstr("gives no picture"));
}

media::PiCamera stand_in(const ScratchDirectory& scratch, const std::string& script) {
    write_file(scratch / "frame.jpg", media::encode_jpeg(quartered()));
    write_file(scratch / "still", "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n" + script);
    std::filesystem::permissions(scratch / "still", std::filesystem::perms::owner_all);
    return {.program = scratch / "still"};
}

TEST(PiCamera, FixesTheExposure) {
    const ScratchDirectory scratch;
    media::PiCamera camera = stand_in(scratch, "echo \"$@\" >arguments; cat frame.jpg");
    camera.exposure = {std::chrono::milliseconds(20), 1, 1.5, 1.75};
    EXPECT_EQ(quarters_of(capture(camera)), "ROBW");
    EXPECT_THAT(read_file(scratch / "arguments"),
                HasSubstr("--shutter 20000 --gain 1 --awbgains 1.5,1.75"));
}

TEST(PiCamera, MetersForTheFirstPictureAndKeepsTheExposure) {
    const ScratchDirectory scratch;
    for (const auto& [gains, locked] :
         {std::pair{R"("AnalogueGain": 8.000000, "ColourGains": [ 1.250000, 2.125000 ])",
                    "--shutter 66654 --gain 10 --awbgains 1.25,2.125"},
          {R"("AnalogueGain": 8.000000, "ColourGains": [ 0.800000, 2.125000 ])",
           "--shutter 66654 --gain 8 --awbgains 0.8,2.125"},
          {R"("AnalogueGain": 8.000000)", "--metadata -"}}) {
        write_file(scratch / "metadata",
                   std::string("{\n\"ExposureTime\": 66654,\n\"DigitalGain\": 1.250000,\n") +
                       gains + "\n}");
        media::PiCamera camera =
            stand_in(scratch, "echo \"$@\" >arguments; cat frame.jpg metadata");
        EXPECT_EQ(quarters_of(capture(camera)), "ROBW");
        EXPECT_THAT(read_file(scratch / "arguments"),
                    StartsWith("--nopreview --camera 0 --timeout 1000 --metadata - --encoding"));
        capture(camera);
        EXPECT_THAT(read_file(scratch / "arguments"), HasSubstr(locked));
    }
}

TEST(PiCamera, TakesNoFailureForAPicture) {
    const ScratchDirectory scratch;
    for (const auto& [script, cause] :
         {std::pair{"cat frame.jpg; echo no cameras >&2; exit 1", "no cameras"},
          {"true", "empty"},
          {"head -c 700 frame.jpg", "cut short"}}) {
        media::PiCamera camera = stand_in(scratch, script);
        const Error error = error_of([&] { capture(camera); });
        EXPECT_EQ(error.code(), ErrorCode::DeviceError);
        EXPECT_THAT(error.what(), HasSubstr(cause));
    }
}

} // namespace
} // namespace cubist::testing
