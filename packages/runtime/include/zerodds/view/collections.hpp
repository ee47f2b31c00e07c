// The sequences and arrays of a view. Each points into a payload or into the user's memory, and owns nothing.
#ifndef ZERODDS_VIEW_COLLECTIONS_HPP
#define ZERODDS_VIEW_COLLECTIONS_HPP

#include <stdexcept>

#include <zerodds/view/cursors.hpp>

namespace zerodds::view {

template <class Container>
using ElementIn = std::remove_cv_t<std::remove_pointer_t<decltype(std::data(std::declval<Container&>()))>>;
template <class T, class U> using IfElement = std::enable_if_t<Cursor<T>::template takes<U>(), int>;

// What `data()` gives. Wider numbers may be misaligned, or in the other byte order.
template <class T> using Data = std::conditional_t<sizeof(T) == 1, const T*, const void*>;

template <class T> ZD_INLINE Data<T> data_at(const NumberCursor<T>& cursor) {
  return static_cast<Data<T>>(static_cast<const void*>(cursor.at));
}

[[noreturn]] ZD_COLD inline void refuse_index() { ZD_THROW(std::out_of_range("an index is past the end of a view")); }

template <class T, class From> ZD_INLINE T element_at(From cursor, size_t index, size_t size) {
  if (ZD_UNLIKELY(index >= size)) refuse_index();
  T value{};
  cursor.skip(index);
  cursor.take(value);
  return value;
}

// A sequence whose elements differ in size, and so are reached in order.
template <class T> class Range {
public:
  using value_type = T;
  using iterator = Iterator<T>;
  using const_iterator = iterator;

  Range() = default;
  Range(const Cursor<T>& cursor, size_t size) : cursor_(cursor), size_(size) {}
  template <class U, IfElement<T, U> = 0>
  Range(const U* first, size_t size) : Range(Cursor<T>::over(first, size), size) {}

  // It takes no temporary, which would be gone before the view.
  template <class Container, std::enable_if_t<!std::is_base_of_v<Range, Container>, int> = 0,
            IfElement<T, ElementIn<Container>> = 0>
  Range(Container& elements) : Range(std::data(elements), std::size(elements)) {}

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T front() const { return view::element_at<T>(cursor_, 0, size_); }
  ZD_INLINE iterator begin() const { return {cursor_, size_}; }
  ZD_INLINE iterator end() const { return {}; }
  const Cursor<T>& cursor() const { return cursor_; }

private:
  Cursor<T> cursor_{};
  size_t size_ = 0;
};

// A sequence of elements with a fixed size.
template <class T> class Sequence : public Range<T> {
public:
  using Range<T>::Range;

  ZD_INLINE T operator[](size_t index) const { return view::element_at<T>(this->cursor(), index, this->size()); }

  template <class U = T, std::enable_if_t<is_number<U>, int> = 0> Data<U> data() const {
    return view::data_at(this->cursor());
  }
};

template <class T, size_t Size, size_t... Inner> class Array;

template <class T, size_t... Dimensions> struct RowCursor {
  Cursor<T> elements{};

  void skip(size_t count) { elements.skip(count * (Dimensions * ...)); }

  void take(Array<T, Dimensions...>& row) {
    row = Array<T, Dimensions...>(elements);
    skip(1);
  }
};

template <class T, size_t... Inner> struct RowsOf {
  using Row = Array<T, Inner...>;
  using From = RowCursor<T, Inner...>;
};

template <class T> struct RowsOf<T> {
  using Row = T;
  using From = Cursor<T>;
};

// An array that is not copied into its view. With several dimensions, its elements are arrays.
template <class T, size_t Size, size_t... Inner> class Array {
  using From = typename RowsOf<T, Inner...>::From;

public:
  using value_type = typename RowsOf<T, Inner...>::Row;
  using iterator = Iterator<value_type, From>;
  using const_iterator = iterator;
  static constexpr size_t element_count = (Size * ... * Inner);

  Array() : cursor_(Cursor<T>::template over_defaults<element_count>()) {}
  explicit Array(const Cursor<T>& cursor) : cursor_(cursor) {}

  // Over `element_count` elements, row by row.
  template <class U, IfElement<T, U> = 0> Array(const U* first) : cursor_(Cursor<T>::over(first, element_count)) {}
  template <class U, IfElement<T, U> = 0> Array(const std::array<U, element_count>& all) : Array(all.data()) {}
  template <class U> Array(const std::array<U, element_count>&&) = delete;

  static constexpr size_t size() { return Size; }
  static constexpr bool empty() { return false; }
  iterator begin() const { return {From{cursor_}, Size}; }
  iterator end() const { return {}; }
  value_type operator[](size_t index) const { return view::element_at<value_type>(From{cursor_}, index, Size); }
  const Cursor<T>& cursor() const { return cursor_; }

  template <class U = T, std::enable_if_t<is_number<U>, int> = 0> Data<U> data() const {
    return view::data_at(cursor_);
  }

private:
  Cursor<T> cursor_;
};

}  // namespace zerodds::view

#endif
