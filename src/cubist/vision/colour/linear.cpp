#include "cubist/vision/colour/linear.hpp"

#include <cmath>
#include <numeric>

namespace cubist::vision {

std::vector<double> SquareMatrix::operator*(const std::vector<double>& x) const {
    std::vector<double> product(size_);
    for (int row = 0; row < size_; ++row) {
        product[row] = std::inner_product(x.begin(), x.end(), entries_.begin() + row * size_, 0.0);
    }
    return product;
}

// Gauss-Jordan elimination. A positive definite matrix needs no search for pivots.
double SquareMatrix::invert() {
    const int size = size_;
    double log_determinant = 0;
    for (int k = 0; k < size; ++k) {
        double* const pivot_row = &entries_[k * size];
        const double scale = 1 / pivot_row[k];
        log_determinant -= std::log(scale);
        pivot_row[k] = 1;
        for (int column = 0; column < size; ++column) {
            pivot_row[column] *= scale;
        }
        for (int i = 0; i < size; ++i) {
            double* const row = &entries_[i * size];
            if (const double factor = row[k]; i != k && factor != 0) {
                row[k] = 0;
                for (int column = 0; column < size; ++column) {
                    row[column] -= factor * pivot_row[column];
                }
            }
        }
    }
    return log_determinant;
}

} // namespace cubist::vision
