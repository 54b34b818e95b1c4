#pragma once

#include <algorithm>
#include <memory>
#include <type_traits>

namespace cubist {

/// A stack of plain values that can be written past its top, and is never zeroed.
template <class T> class UnzeroedStack {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    UnzeroedStack() = default;
    ~UnzeroedStack() { release(); }
    UnzeroedStack(const UnzeroedStack&) = delete;
    UnzeroedStack& operator=(const UnzeroedStack&) = delete;

    bool empty() const { return begin_ == end_; }
    std::size_t size() const { return end_ - begin_; }
    T* begin() const { return begin_; }
    T* end() const { return end_; }
    T& operator[](std::size_t index) const { return begin_[index]; }

    /// Makes room for `more` items, and gives the place for the first.
    T* room_for(std::size_t more) {
        if (more > static_cast<std::size_t>(limit_ - end_)) {
            grow(std::max<std::size_t>(2 * (size() + more), 128));
        }
        return end_;
    }
    void set_end(T* end) { end_ = end; }
    void clear() { end_ = begin_; }
    void swap(UnzeroedStack& other) noexcept {
        std::swap(begin_, other.begin_);
        std::swap(end_, other.end_);
        std::swap(limit_, other.limit_);
    }
    /// A new item, for the caller to fill in.
    T& add() {
        room_for(1);
        return *end_++;
    }

private:
    [[gnu::noinline]] void grow(std::size_t capacity) {
        T* const larger = std::allocator<T>().allocate(capacity);
        end_ = std::copy(begin_, end_, larger);
        release();
        begin_ = larger;
        limit_ = larger + capacity;
    }

    void release() {
        if (begin_ != nullptr) {
            std::allocator<T>().deallocate(begin_, limit_ - begin_);
        }
    }

    T* begin_ = nullptr;
    T* end_ = nullptr;
    T* limit_ = nullptr;
};

} // namespace cubist
