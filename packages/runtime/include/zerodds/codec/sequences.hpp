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

// All sequences of primitive numbers share these two functions.

template <class S>
ZD_NOINLINE Out write_numbers(S& s, Out out, Out end, const void* first, size_t count, size_t word, uint32_t bound) {
  if (!put_count(s, out, end, false, count, bound)) return 0;
  if (count == 0) return out;
  const size_t size = word * count, padding = (s.origin - out) & (alignment_of(word, s.xcdr2) - 1);
  if constexpr (!S::counts) {
    if (ZD_UNLIKELY(padding + size > end - out)) return fail(s, end, Fault::buffer_full);
    if (padding > 0) zero_padding(out, length_size);
    if (size <= short_size && !s.swap) copy_short(bytes_at(out + padding), first, size);
    else copy_words(bytes_at(out + padding), first, size, word, s.swap);
  }
  return out + padding + size;
}

ZD_NOINLINE inline In read_numbers(Decoder& s, In in, In end, void* list, FillFunction fill,
                                   const CountLimits& limits) {
  const size_t word = limits.least_size;
  uint32_t count = 0;
  if (!take_count(s, in, end, false, {limits.bound, limits.excess, word, 0}, count)) return nullptr;
  if (count > 0 && !require(s, in, end, alignment_of(word, s.xcdr2), word * count)) return nullptr;
  const size_t kept = limits.kept(count);
  if (ZD_UNLIKELY(s.swap)) copy_swapped(fill(list, in, kept), in, word * kept, word);
  else fill(list, in, kept);
  return in + word * count;
}

template <class D, uint32_t Bound = 0, Excess Over = discard> struct Sequence : Descriptor {
  static constexpr CountLimits limits{Bound, Over, D::least_size, D::memory_charge};

  template <class T> static ZD_INLINE void reset(T& list) { Access<T>::resize(list, 0); }
  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& list) {
    const size_t count = Access<T>::size(list);
    if constexpr (has_numbers) {
      return write_numbers(s, out, end, Access<T>::data(list), count, D::size, Bound);
    } else {
      const bool delimited = is_delimited<D>(s);
      if (!put_count(s, out, end, delimited, count, Bound)) return 0;
      return close_counted(s, delimited, out, count ? write_elements(s, out, end, list, count) : out);
    }
  }

  template <class T> static ZD_INLINE In read(Decoder& s, In in, In end, T& list) {
    if constexpr (has_numbers) {
      return read_numbers(s, in, end, &list, &fill_list<T>, limits);
    } else {
      const bool delimited = is_delimited<D>(s);
      uint32_t count = 0;
      if (!(in = enter_collection(s, in, end, delimited, limits, count))) return nullptr;
      Access<T>::resize(list, count);
      if (count > 0) in = read_elements(s, in, end, list, count);
      if (ZD_UNLIKELY(limits.kept(count) < count)) Access<T>::resize(list, Bound);
      return leave_collection(s, delimited, in, end);
    }
  }

private:
  static constexpr bool has_numbers = D::family == Family::number && D::is_primitive;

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
