#pragma once

// The little linear algebra that fitting colours takes.

#include <array>
#include <vector>

namespace cubist::vision {

/// Red, green and blue, or a change in them.
struct Triple {
    double r = 0;
    double g = 0;
    double b = 0;
};

constexpr Triple grey(double level) { return {level, level, level}; }
constexpr Triple operator+(Triple x, Triple y) { return {x.r + y.r, x.g + y.g, x.b + y.b}; }
constexpr Triple operator-(Triple x, Triple y) { return {x.r - y.r, x.g - y.g, x.b - y.b}; }
constexpr Triple operator*(double k, Triple x) { return {k * x.r, k * x.g, k * x.b}; }
/// Channel by channel.
constexpr Triple operator*(Triple x, Triple y) { return {x.r * y.r, x.g * y.g, x.b * y.b}; }
constexpr double dot(Triple x, Triple y) { return x.r * y.r + x.g * y.g + x.b * y.b; }
constexpr double mean(Triple x) { return (x.r + x.g + x.b) / 3; }

inline constexpr std::array<Triple, 3> channels{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// A symmetric 3x3 matrix.
struct Symmetric {
    Triple diagonal;
    Triple off; ///< Each channel holds the entry that joins the other two.

    static constexpr Symmetric outer(Triple x) {
        return {x * x, {x.g * x.b, x.r * x.b, x.r * x.g}};
    }

    constexpr Symmetric adjugate() const {
        const auto& [d, o] = *this;
        return {{d.g * d.b - o.r * o.r, d.r * d.b - o.g * o.g, d.r * d.g - o.b * o.b},
                {o.g * o.b - d.r * o.r, o.r * o.b - d.g * o.g, o.r * o.g - d.b * o.b}};
    }
    constexpr double determinant() const {
        const Symmetric a = adjugate();
        return diagonal.r * a.diagonal.r + off.b * a.off.b + off.g * a.off.g;
    }
    constexpr Symmetric inverse() const {
        const Symmetric a = adjugate();
        const double k = 1 / determinant();
        return {k * a.diagonal, k * a.off};
    }
};

constexpr Symmetric operator+(const Symmetric& a, const Symmetric& b) {
    return {a.diagonal + b.diagonal, a.off + b.off};
}
constexpr Symmetric operator*(double k, const Symmetric& a) { return {k * a.diagonal, k * a.off}; }
constexpr Triple operator*(const Symmetric& a, Triple x) {
    return a.diagonal * x + Triple{a.off.b * x.g + a.off.g * x.b, a.off.b * x.r + a.off.r * x.b,
                                   a.off.g * x.r + a.off.r * x.g};
}
/// The trace of their product.
constexpr double dot(const Symmetric& a, const Symmetric& b) {
    return dot(a.diagonal, b.diagonal) + 2 * dot(a.off, b.off);
}

class SquareMatrix {
public:
    explicit SquareMatrix(int size) : size_(size), entries_(size * size) {}

    double& operator()(int row, int column) { return entries_[row * size_ + column]; }
    double operator()(int row, int column) const { return entries_[row * size_ + column]; }
    std::vector<double> operator*(const std::vector<double>& x) const;

    /// Inverts a positive definite matrix in place, and returns the logarithm of the determinant
    /// that it had.
    double invert();

private:
    int size_;
    std::vector<double> entries_;
};

} // namespace cubist::vision
