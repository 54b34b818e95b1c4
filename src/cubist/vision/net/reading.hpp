#pragma once

// Reading the nets whose rows are level in an image, and choosing among readings.

#include "cubist/vision/net.hpp"
#include "cubist/vision/net/alignment.hpp"

#include <bitset>

namespace cubist::vision {

struct NetReading {
    /// Its scan is incomplete if no net was read.
    NetScan net;
    Alignment alignment;
    /// Whether the picture shows something like a net, even if that could not be read.
    bool seems_a_net = false;
    /// Whether its stickers fall clearly into six colours of equal count.
    bool has_equal_counts = false;
    bool is_hard_to_size = false;
    /// The sizes that marks or proportions spoke for in any look at the picture, even one that
    /// came to nothing.
    std::bitset<big_nets.largest + 1> measured_sizes;

    /// Whether no other look at the picture could do better.
    bool is_final() const;
    /// Whether it is hard to size, and another look measured another size. Of many rough outlines,
    /// one is apt to pass every check.
    bool is_size_disputed() const;
    bool covers(Point point) const;
};

NetReading read_upright_net(const Image& image, Medium medium);

/// The more trustworthy of two readings of one net, or else the first.
NetReading better_reading(NetReading first, NetReading second);

/// The best of the readings of different nets, unless several are sure and differ.
NetReading choose_reading(const std::vector<NetReading>& readings);

} // namespace cubist::vision
