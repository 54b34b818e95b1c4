#pragma once

#include "cubist/cube/facelets.hpp"

#include <array>
#include <cstdint>
#include <functional>

namespace cubist {

struct Cubies;

/// A legal position, whatever its colours and however it is held: the centres define the faces.
/// A 2x2x2 has none, and its corner at DBL does that instead. The positions of one size form a
/// group under `*`.
class Cube {
public:
    /// The solved 3x3x3.
    Cube();
    /// Throws an `Error` that says why, if no real 2x2x2 or 3x3x3 looks like this.
    explicit Cube(const Facelets& facelets);
    /// A solved cube after the moves, as it is then held.
    explicit Cube(const Algorithm& scramble, int size = 3);
    /// `size` is 2 or 3.
    static Cube solved(int size);

    /// The cube after the moves, as it is then held. A 2x2x2 moves as the corners of a 3x3x3 do.
    Cube after(const Algorithm& moves) const;
    /// This position, followed by whatever moves make `other` from a solved cube.
    /// Throws `InvalidArgument` if their sizes differ.
    Cube operator*(const Cube& other) const;
    Cube inverse() const;

    int size() const { return size_; }
    bool is_solved() const;
    /// The stickers, coloured with the letters of the faces that they belong to.
    Facelets facelets() const;

    bool operator==(const Cube&) const = default;

private:
    friend struct std::hash<Cube>;
    friend Cubies cubies_of(const Cube& cube);
    friend Cube cube_of(const Cubies& cubies, int size);

    std::array<std::uint8_t, 32> pieces_;
    int size_ = 3;
};

} // namespace cubist

template <> struct std::hash<cubist::Cube> {
    std::size_t operator()(const cubist::Cube& cube) const noexcept;
};
