#pragma once

// A quick look at an outline's colours, to choose the few that are worth decoding.

#include "cubist/vision/net/outline.hpp"
#include "cubist/vision/sample.hpp"

namespace cubist::vision {

/// In a photo, the background is only roughly even.
enum class Medium { Drawing, Photo };

struct Sketch {
    Outline outline;
    std::vector<Sample> samples;
    /// The share of the stickers that are left over from six colours of equal count.
    double misfit = 0;
    /// Whether a smaller cube has the same colours, and only lines or letters show this size.
    bool is_sized_by_marks = false;
    /// Whether marks or proportions overruled the size that its outline was found with.
    bool is_cut_anew = false;
};

/// In levels.
float distance(Rgb a, Rgb b);

/// Whether many stickers differ from the first of their face.
bool is_scrambled(const Sketch& sketch);

/// Whether neither borders nor single stickers show a net's size.
bool is_hard_to_size(const Image& image, const Sketch& sketch);

/// Whether a net has few single stickers, and either stripes that its outline passes over or blocks
/// whose proportions do not settle its size.
bool may_have_another_size(const Image& image, Medium medium, const Sketch& sketch);

/// The outlines that could be a net, all of one size, the least misfit first.
std::vector<Sketch> sketch_outlines(const Image& image, Medium medium,
                                    const std::vector<Outline>& outlines);

/// The same for big outlines, of which it keeps the best of each size.
std::vector<Sketch> sketch_big_outlines(const Image& image, Medium medium,
                                        const std::vector<Outline>& outlines);

} // namespace cubist::vision
