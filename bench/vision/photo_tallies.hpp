#pragma once

#include "cubist/vision/photos.hpp"
#include "support/scenes.hpp"
#include "tally.hpp"

namespace cubist::bench {

/// Scans six pictures. The cube may be held in any way.
void tally_photos(Tally& tally, const VisionSetup& setup, const std::string& id,
                  const std::vector<vision::Image>& images, const Facelets& truth);

/// A row of a table of the grids that the finder puts on single pictures.
class GridTally {
public:
    GridTally(const VisionSetup& setup, std::string name) : setup_(setup), name_(std::move(name)) {}

    static void print_heading();
    /// For a shot without centres, it is right to find nothing.
    std::optional<vision::FoundFace> add(const std::string& id, const testing::Shot& shot);
    void print() const;

private:
    const VisionSetup& setup_;
    std::string name_;
    int right_ = 0;
    int missed_ = 0;
    int wrong_ = 0;
};

} // namespace cubist::bench
