// The classic mapping of `sequence<T>`.
#ifndef ZERODDS_CLASSIC_SEQUENCE_HPP
#define ZERODDS_CLASSIC_SEQUENCE_HPP

#include <new>

#include <string.h>

#include <zerodds/equal.hpp>
#include <zerodds/value.hpp>

namespace zerodds {
namespace classic {

// All `maximum()` elements exist, and those past `length()` are at their starting value. So growing costs nothing,
// and what was written through `get_buffer()` stays.
template <class T> class Sequence {
public:
  typedef T value_type;
  typedef T* iterator;
  typedef const T* const_iterator;

  Sequence() : buffer_(0), length_(0), maximum_(0), room_(0) {}
  explicit Sequence(uint32_t maximum) : buffer_(0), length_(0), maximum_(0), room_(0) { reallocate(maximum); }
  ~Sequence() { delete[] buffer_; }

  Sequence(const Sequence& other) : buffer_(0), length_(0), maximum_(0), room_(other.room_) {
    from_array(other.buffer_, other.length_);
  }

  Sequence& operator=(const Sequence& other) {
    if (this != &other) from_array(other.buffer_, other.length_);
    return *this;
  }

#if ZD_CPLUSPLUS >= 201103L
  Sequence(Sequence&& other) noexcept : buffer_(0), length_(0), maximum_(0), room_(other.room_) { swap(other); }

  Sequence& operator=(Sequence&& other) noexcept {
    Sequence taken(static_cast<Sequence&&>(other));
    swap(taken);
    if (room_ > taken.room_) _zd_make_room(room_);
    return *this;
  }
#endif

  uint32_t length() const { return length_; }
  uint32_t maximum() const { return maximum_; }
  uint32_t get_maximum() const { return maximum_; }

  void length(uint32_t length) {
    if (length != length_) resize(length);
  }

  bool ensure_length(uint32_t length, uint32_t maximum) {
    if (length > maximum) return false;
    // The maximum is exact, except in a loop that appends, which would then be quadratic.
    if (maximum > maximum_) reallocate(length > 64 && length == length_ + 1 ? grown(maximum) : maximum);
    this->length(length);
    return true;
  }

  // A maximum below the length cuts the sequence.
  bool set_maximum(uint32_t maximum) {
    if (maximum != maximum_) reallocate(maximum);
    return true;
  }

  T& operator[](size_t index) { return buffer_[index]; }
  const T& operator[](size_t index) const { return buffer_[index]; }
  T* get_buffer() { return buffer_; }
  const T* get_buffer() const { return buffer_; }
  T* begin() { return buffer_; }
  T* end() { return buffer_ + length_; }
  const T* begin() const { return buffer_; }
  const T* end() const { return buffer_ + length_; }

  // `array` may lie in this sequence, or in one of its elements.
  bool from_array(const T* array, uint32_t length) {
    if (!array && length) return false;
    if (length == 0 || (length <= maximum_ && is_plain(typename Access<T>::Kind()))) {
      for (uint32_t i = 0; i < length; ++i) zerodds::assign(buffer_[i], array[i]);
      this->length(length);
      return true;
    }
    Sequence next;
    next.room_ = room_;
    next.reallocate(length > maximum_ ? length : maximum_);
    for (; next.length_ < length; ++next.length_) zerodds::assign(next[next.length_], array[next.length_]);
    swap(next);
    return true;
  }

  // Copies the first `length` elements. False if there are fewer.
  bool to_array(T* array, uint32_t length) const {
    if (length > length_) return false;
    for (uint32_t i = 0; i < length; ++i) zerodds::assign(array[i], buffer_[i]);
    return true;
  }

  void swap(Sequence& other) {
    exchange(buffer_, other.buffer_);
    exchange(length_, other.length_);
    exchange(maximum_, other.maximum_);
  }

  friend bool operator==(const Sequence& a, const Sequence& b) {
    if (a.length_ != b.length_) return false;
    for (uint32_t i = 0; i < a.length_; ++i)
      if (!zerodds::equal(a[i], b[i])) return false;
    return true;
  }

  friend bool operator!=(const Sequence& a, const Sequence& b) { return !(a == b); }

  typedef void _zd_has_room;
  void _zd_make_room(uint32_t characters) {
    room_ = characters;
    for (uint32_t i = 0; i < maximum_; ++i) zerodds::make_room(buffer_[i], characters);
  }

private:
  friend struct Access<Sequence>;

  template <class Kind> static bool is_plain(Kind) { return false; }
  static bool is_plain(ScalarKind) { return true; }

  template <class V> static void exchange(V& a, V& b) {
    const V first = a;
    a = b;
    b = first;
  }

  // At least doubles, so that growing by one takes constant time on average.
  uint32_t grown(uint32_t needed) const {
    return maximum_ < 0x80000000u && needed < maximum_ * 2 ? maximum_ * 2 : needed;
  }

  ZD_NOINLINE void resize(uint32_t length) {
    if (length > maximum_) reallocate(grown(length));
    if (length < length_) {
      const T& blank = zerodds::pristine<T>();
      for (T *element = buffer_ + length, *last = end(); element != last; ++element) zerodds::assign(*element, blank);
    }
    length_ = length;
  }

  void reallocate(uint32_t maximum) {
    Sequence next;
    next.buffer_ = maximum ? new T[maximum]() : 0;
    next.maximum_ = maximum;
    for (uint32_t i = 0; i < maximum; ++i) zerodds::start(next[i]);
    if (room_) next._zd_make_room(room_);
    next.length_ = length_ < maximum ? length_ : maximum;
    for (uint32_t i = 0; i < next.length_; ++i) zerodds::transfer(next[i], buffer_[i]);
    swap(next);
  }

  T* buffer_;
  uint32_t length_;
  uint32_t maximum_;
  uint32_t room_;
};

}  // namespace classic

template <class T> struct Access<classic::Sequence<T> > {
  typedef ListKind Kind;
  typedef T Element;
  static size_t size(const classic::Sequence<T>& list) { return list.length(); }
  static void resize(classic::Sequence<T>& list, size_t size) { list.length(static_cast<uint32_t>(size)); }
  static const T* data(const classic::Sequence<T>& list) { return list.get_buffer(); }

  static void copy_bytes(classic::Sequence<T>& list, const void* bytes, size_t size) {
    if (ZD_UNLIKELY(size > list.maximum_)) {
      classic::Sequence<T> next;
      next.buffer_ = new T[size];
      next.length_ = next.maximum_ = static_cast<uint32_t>(size);
      list.swap(next);
    }
    resize(list, size);
    if (size > 0) memcpy(static_cast<void*>(list.buffer_), bytes, size * sizeof(T));
  }
};

}  // namespace zerodds

#endif
