// Sequences on the wire.
#ifndef ZERODDS_CODEC_SEQUENCES_HPP
#define ZERODDS_CODEC_SEQUENCES_HPP

#include <zerodds/codec/collections.hpp>
#include <zerodds/codec/elements.hpp>

namespace zerodds::codec {

// Gives a list `count` elements from their bytes, and gives the first.
using FillFunction = void* (*)(void* list, In bytes, size_t count);

template <class T> void* fill_list(void* list, In bytes, size_t count) {
  Access<T>::copy_bytes(*static_cast<T*>(list), bytes, count);
  return const_cast<typename Access<T>::Element*>(Access<T>::data(*static_cast<T*>(list)));
}

// All sequences of numbers share these two functions.

template <class S>
ZD_NOINLINE Out write_numbers(S& s, Out out, Out end, const void* first, size_t count, size_t word, uint32_t bound,
                              bool delimited) {
  if (!put_count(s, out, end, delimited, count, bound)) return 0;
  const Shape shape = block(word, alignment_of(word, s.xcdr2), word);
  return close_counted(s, delimited, out, count ? write_block(s, out, end, first, word * count, shape) : out);
}

ZD_NOINLINE inline In read_numbers(Decoder& s, In in, In end, void* list, FillFunction fill, const CountLimits& limits,
                                   bool delimited) {
  const size_t word = limits.least_size;
  uint32_t count = 0;
  if (!take_count(s, in, end, delimited, limits, count)) return nullptr;
  if (count > 0 && !require(s, in, end, alignment_of(word, s.xcdr2), word * count)) return nullptr;
  const size_t kept = limits.kept(count);
  void* const first = fill(list, in, kept);
  if (ZD_UNLIKELY(s.swap) && word > 1) copy_swapped(first, in, word * kept, word);
  return leave_collection(s, delimited, in + word * count, end);
}

template <class D, uint32_t Bound = 0, Excess Over = discard> struct Sequence : Descriptor {
  static constexpr CountLimits limits{Bound, Over, D::least_size, D::memory_charge};

  template <class T> static ZD_INLINE void reset(T& list) { Access<T>::resize(list, 0); }

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& list) {
    const size_t count = Access<T>::size(list);
    const bool delimited = is_delimited<D>(s);
    if constexpr (D::family == Family::number) {
      return write_numbers(s, out, end, Access<T>::data(list), count, D::size, Bound, delimited);
    } else {
      if (!put_count(s, out, end, delimited, count, Bound)) return 0;
      return close_counted(s, delimited, out, count ? write_elements(s, out, end, list, count) : out);
    }
  }

  template <class T> static ZD_INLINE In read(Decoder& s, In in, In end, T& list) {
    const bool delimited = is_delimited<D>(s);
    if constexpr (D::family == Family::number) {
      return read_numbers(s, in, end, &list, &fill_list<T>, limits, delimited);
    } else {
      uint32_t count = 0;
      if (!take_count(s, in, end, delimited, limits, count)) return nullptr;
      Access<T>::resize(list, count);
      if (count > 0) in = read_elements(s, in, end, list, count);
      if (ZD_UNLIKELY(limits.kept(count) < count)) Access<T>::resize(list, Bound);
      return leave_collection(s, delimited, in, end);
    }
  }

private:
  // vector<bool> has no array of its elements.
  template <class T> static constexpr bool has_bits = std::is_same_v<typename Access<T>::Element, bool>;

  template <class S, class T> static ZD_INLINE Out write_elements(S& s, Out out, Out end, const T& list, size_t count) {
    if constexpr (has_bits<T>) return write_scalars<D>(s, out, end, list.begin(), count);
    else return Elements<D, typename Access<T>::Element>::write(s, out, end, Access<T>::data(list), count);
  }

  template <class T> static ZD_INLINE In read_elements(Decoder& s, In in, In end, T& list, size_t count) {
    using Element = typename Access<T>::Element;
    if constexpr (has_bits<T>) return read_scalars<D>(s, in, end, list.begin(), count);
    else return Elements<D, Element>::read(s, in, end, const_cast<Element*>(Access<T>::data(list)), count);
  }
};

}  // namespace zerodds::codec

#endif
