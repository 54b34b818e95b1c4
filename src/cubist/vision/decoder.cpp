#include "cubist/vision/decoder.hpp"

#include "cubist/vision/big/decoder.hpp"
#include "cubist/vision/colour/verdict.hpp"
#include "cubist/vision/sizes.hpp"

namespace cubist::vision {

Scan decode(int size, std::span<const Observation> observations, const DecodeOptions& options) {
    const Evidence evidence(size, observations, options.drawn);
    if (size > 3) {
        return big::decode_upright(evidence);
    }
    std::vector<FaceArrangement> arrangements = upright_arrangements(size, options.scheme);
    if (evidence.looks.empty()) {
        return Scan::nothing("no sticker can be seen", size);
    }
    return judge(evidence, infer(evidence, std::move(arrangements)));
}

Scan decode(std::span<const Sample> stickers, const DecodeOptions& options) {
    if (stickers.size() % 6 != 0) {
        throw Error(ErrorCode::InvalidArgument,
                    "a cube has 294, 216, 150, 96, 54 or 24 stickers, not " +
                        std::to_string(stickers.size()));
    }
    const int size = size_of_face(stickers.size() / 6);
    std::vector<Observation> observations;
    observations.reserve(stickers.size());
    for (int i = 0; i < std::ssize(stickers); ++i) {
        observations.push_back({i, stickers[i], i / (size * size)});
    }
    return decode(size, observations, options);
}

} // namespace cubist::vision
