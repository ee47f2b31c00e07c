// A cursor stands before some values, in a payload or in the user's memory, and gives them one by one.
#ifndef ZERODDS_VIEW_CURSORS_HPP
#define ZERODDS_VIEW_CURSORS_HPP

#include <iterator>

#include <zerodds/view/walk.hpp>

namespace zerodds::view {

template <class T> struct NumberCursor {
  codec::In at = nullptr;
  bool swap = false;

  // Any bytes will do for numbers of one byte.
  template <class U> static constexpr bool takes() {
    if constexpr (std::is_void_v<U>) return sizeof(T) == 1;
    else return std::is_same_v<U, T> || (sizeof(T) == 1 && sizeof(U) == 1 && std::is_trivially_copyable_v<U>);
  }

  static NumberCursor over(const void* first, size_t) { return {static_cast<codec::In>(first), false}; }

  template <size_t Count> static NumberCursor over_defaults() {
    // Not const, so that it takes no room in the program's file.
    static T zeros[Count];
    return over(zeros, Count);
  }

  ZD_INLINE void skip(size_t count) { at += count * sizeof(T); }

  ZD_INLINE void take(T& value) {
    const auto word = codec::load<codec::Word<sizeof(T)>>(*this, at);
    memcpy(&value, &word, sizeof value);
    skip(1);
  }
};

// Values in a payload are decoded again when they are asked for, with every check of bounds.
template <class T> struct ValueCursor {
  codec::In origin = nullptr;  // `at` and `limit` count from it, as alignment does. Without it, all values are defaults
  size_t at = 0, limit = 0;
  codec::ReadFunction read = nullptr;
  const codec::KeyMode* key = nullptr;
  codec::StreamFormat format{};
  // From the first value to the second, and between all others, which differ by padding. 0 means that it varies.
  uint32_t first_stride = 0, stride = 0;
  size_t usual_stride = 0;  // set if most values are as far apart as those before them
  bool by_walk = false;     // then `at` has the alignment of a value
  bool over_twins = false;  // it points to memory that has the bytes of native structs

  template <class U> static constexpr bool takes() {
    if constexpr (std::is_void_v<U>) return false;
    else return is_twin<T, U>() || std::is_convertible_v<const U&, T>;
  }

  template <class U> static ValueCursor over(const U* first, size_t count) {
    ValueCursor cursor{reinterpret_cast<codec::In>(first), 0, count * sizeof(U), &read_from_memory<U>};
    cursor.first_stride = cursor.stride = sizeof(U);
    cursor.over_twins = is_twin<T, U>();
    return cursor;
  }

  template <size_t> static ValueCursor over_defaults() { return {}; }

  // Only before the first `take`.
  ZD_INLINE void skip(size_t count) {
    usual_stride = 0;
    if (stride != 0 && count > 0) at += std::exchange(first_stride, stride) + (count - 1) * stride;
    else if (count > 0) *this = after_reading(*this, count);
  }

  // The value is read into a copy, so that an iterator's address is not taken, and it can stay in registers.
  ZD_INLINE void take(T& value) {
    if constexpr (codec::has_inline_walk<T>())
      if (by_walk && (format.xcdr2 ? take_by_walk<true>(value) : take_by_walk<false>(value))) return;
    ValueCursor cursor = *this;
    T taken{};
    cursor.take_by_call(taken);
    value = taken;
    *this = cursor;
  }

private:
  ZD_INLINE codec::Decoder decoder() const {
    codec::Decoder s(format, origin, UINT64_MAX);
    s.key = key;
    s.rereading = true;
    return s;
  }

  template <bool Xcdr2> ZD_INLINE bool take_by_walk(T& value) {
    codec::Decoder s = decoder();
    T taken{};
    codec::ElementEnd after;
    if (ZD_UNLIKELY(!(codec::ViewWalk<Xcdr2, true>(s, origin, limit).read_from(at, taken, after)))) return false;
    value = taken;
    if (usual_stride == 0) at = after.next;
    else codec::keeps_distance(at, after.next, usual_stride);
    return true;
  }

  // A read fails only if the payload was changed after its check.
  ZD_NOINLINE void take_by_call(T& value) {
    codec::Decoder s = decoder();
    if (const codec::In after = origin && at <= limit ? read(s, origin + at, origin + limit, &value) : nullptr)
      return go_to(after, s.origin - codec::address_of(origin));
    *this = {};
    value = T{};
    if constexpr (std::is_enum_v<T>) zerodds::start(value);
  }

  // In Fast CDR 2's dialect, a value may move the origin.
  void go_to(codec::In after, size_t origin_moved) {
    origin += origin_moved;
    limit -= origin_moved;
    at = codec::aligned(codec::left(origin, after), by_walk ? first_alignment<T>(format.xcdr2) : 1);
  }

  static ZD_NOINLINE ValueCursor after_reading(ValueCursor cursor, size_t count) {
    for (T passed{}; count > 0 && cursor.origin; --count) cursor.take_by_call(passed);
    return cursor;
  }

  template <class U> static codec::In read_from_memory(codec::Decoder&, codec::In in, codec::In, void* value) {
    if constexpr (is_twin<T, U>()) memcpy(value, in, sizeof(T));
    else *static_cast<T*>(value) = *reinterpret_cast<const U*>(in);
    return in + sizeof(U);
  }
};

template <class T> using Cursor = std::conditional_t<is_number<T>, NumberCursor<T>, ValueCursor<T>>;

// It gives values and not references, so nothing that it gave depends on it.
template <class T, class From = Cursor<T>> class Iterator {
public:
  using iterator_category = std::forward_iterator_tag;
  using value_type = T;
  using difference_type = ptrdiff_t;
  using pointer = const T*;
  using reference = T;

  Iterator() = default;
  ZD_INLINE Iterator(const From& cursor, size_t count) : cursor_(cursor), left_(count) {
    if (count > 0) cursor_.take(value_);
  }

  ZD_INLINE T operator*() const { return value_; }
  ZD_INLINE const T* operator->() const { return &value_; }

  ZD_INLINE Iterator& operator++() {
    if (--left_ > 0) cursor_.take(value_);
    return *this;
  }

  Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }

  friend ZD_INLINE bool operator==(const Iterator& a, const Iterator& b) { return a.left_ == b.left_; }
  friend ZD_INLINE bool operator!=(const Iterator& a, const Iterator& b) { return a.left_ != b.left_; }

private:
  From cursor_{};
  size_t left_ = 0;
  T value_{};
};

}  // namespace zerodds::view

#endif
