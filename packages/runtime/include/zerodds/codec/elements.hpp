// The elements of an array or a sequence. Each function takes at least one.
#ifndef ZERODDS_CODEC_ELEMENTS_HPP
#define ZERODDS_CODEC_ELEMENTS_HPP

#include <zerodds/codec/strings.hpp>

namespace zerodds::codec {

ZD_NOINLINE inline void copy_swapped(void* to, const void* from, size_t size, size_t word) {
  copy_words(to, from, size, word, true);
}

// Blocks are copied at once, unless they hold numbers of several sizes that must be swapped.

template <class D, class T, class S> ZD_INLINE bool copies_at_once(S& s) {
  if (D::family != Family::number && s.key) return false;
  return is_block<D, T>(s.xcdr2) && (!s.swap || D::shape(s.xcdr2).word != 0);
}

template <class S> ZD_INLINE Out write_block(S& s, Out out, Out end, const void* first, size_t size, Shape shape) {
  if (!reserve(s, out, end, shape.widest, size)) return 0;
  if (S::counts) return out + size;
  if (ZD_UNLIKELY(s.swap)) copy_swapped(bytes_at(out), first, size, shape.word);
  else memcpy(bytes_at(out), first, size);
  return out + size;
}

template <class S> ZD_INLINE In read_block(S& s, In in, In end, void* first, size_t size, Shape shape) {
  if (!require(s, in, end, shape.widest, size)) return nullptr;
  if (ZD_UNLIKELY(s.swap)) copy_swapped(first, in, size, shape.word);
  else memcpy(first, in, size);
  return in + size;
}

// Scalars that are looked at one by one. `values` is a pointer, or an iterator of vector<bool>.

template <class D, class S, class Values> Out write_scalars(S& s, Out out, Out end, Values values, size_t count) {
  if (!reserve(s, out, end, alignment_of(D::size, s.xcdr2), uint64_t{D::size} * count)) return 0;
  const Out after = out + D::size * count;
  for (; !S::counts && out != after; out += D::size, ++values)
    if (!D::encode(s, out, *values)) return 0;
  return after;
}

template <class D, class S, class Values> In read_scalars(S& s, In in, In end, Values values, size_t count) {
  if (!require(s, in, end, alignment_of(D::size, s.xcdr2), uint64_t{D::size} * count)) return nullptr;
  for (const In after = in + D::size * count; in != after; in += D::size, ++values)
    if (!D::decode(s, in, *values)) return nullptr;
  return in;
}

// Values that are each a call anyway share these loops.

template <class S>
ZD_NOINLINE Out write_each(S& s, Out out, Out end, const void* first, size_t count, size_t size,
                           WriteFunction<S> write) {
  for (auto* element = static_cast<const char*>(first); count > 0 && out; --count, element += size)
    out = write(s, out, end, element);
  return out;
}

ZD_NOINLINE inline In read_each(Decoder& s, In in, In end, void* first, size_t count, size_t size, ReadFunction read) {
  for (auto* element = static_cast<char*>(first); count > 0 && in; --count, element += size)
    in = read(s, in, end, element);
  return in;
}

// Steady structs after the first: one check of the bounds for all, and padding that is known at compile time.
// The functions give null where the structs must be gone through one by one, to find a fault or another version.
template <class D, class T> struct SteadyStructs {
  template <class S> static Out write(S& s, Out out, Out end, const T* first, size_t count) {
    const uint64_t size = uint64_t{D::shape(s.xcdr2).stride} * count;
    if constexpr (S::counts) return out + static_cast<size_t>(size);
    else return size <= end - out ? pick_loop(s, out, first, first + count) : 0;
  }

  static In read(Decoder& s, In in, In end, T* first, size_t count) {
    // The first struct may have been of another version, which ended elsewhere.
    const Shape shape = D::shape(s.xcdr2);
    if (((address_of(in) - s.origin) & (shape.widest - 1)) != shape.phase) return nullptr;
    const uint64_t size = uint64_t{shape.stride} * count;
    return size <= left(in, end) ? pick_loop(s, in, first, first + count) : nullptr;
  }

private:
  static constexpr Shape xcdr1 = D::shape(false), xcdr2 = D::shape(true);

  // A loop for each version, where they differ, has its offsets as constants.
  template <class Position, class Value>
  static ZD_INLINE Position pick_loop(const Stream& s, Position at, Value* first, Value* last) {
    if (ZD_UNLIKELY(s.swap)) return loop<true>(s.xcdr2, at, first, last);
    if (xcdr1.stride == xcdr2.stride && xcdr1.phase == xcdr2.phase) return loop<false>(s.xcdr2, at, first, last);
    return s.xcdr2 ? loop<false>(true, at, first, last) : loop<false>(false, at, first, last);
  }

  template <bool Swap> static ZD_INLINE Out loop(bool is_xcdr2, Out out, const T* element, const T* last) {
    for (; element != last; ++element, out += is_xcdr2 ? xcdr2.stride : xcdr1.stride) {
      Claimed<Swap> claimed{out - (is_xcdr2 ? xcdr2.phase : xcdr1.phase), is_xcdr2};
      Out at = out;
      if (ZD_UNLIKELY(!D::write_by_walk(claimed, at, 0, *element))) return 0;
    }
    return out;
  }

  template <bool Swap> static ZD_INLINE In loop(bool is_xcdr2, In in, T* element, T* last) {
    for (; element != last; ++element, in += is_xcdr2 ? xcdr2.stride : xcdr1.stride) {
      Claimed<Swap> claimed{address_of(in) - (is_xcdr2 ? xcdr2.phase : xcdr1.phase), is_xcdr2};
      In at = in;
      if (ZD_UNLIKELY(!D::read_by_walk(claimed, at, nullptr, *element))) return nullptr;
    }
    return in;
  }
};

// Picks among the above.
template <class Element, class T, class D = For<Element, T>> struct Elements {
  template <class S> static ZD_INLINE Out write(S& s, Out out, Out end, const T* first, size_t count) {
    if constexpr (is_ever_block)
      if (is_number || copies_at_once<D, T>(s))
        return write_block(s, out, end, first, sizeof(T) * count, D::shape(s.xcdr2));
    if constexpr (is_number) return 0;
    else if constexpr (D::family == Family::other_scalar) return write_scalars<D>(s, out, end, first, count);
    else if constexpr (!S::checks || (S::counts && is_string)) return write_inline(s, out, end, first, count);
    else if constexpr (is_string) return StringCode<T>::write_all(s, out, end, first, count, D::longest);
    else return write_called(s, out, end, first, count);
  }

  template <class S> static ZD_INLINE In read(S& s, In in, In end, T* first, size_t count) {
    if constexpr (is_ever_block)
      if (is_number || copies_at_once<D, T>(s))
        return read_block(s, in, end, first, sizeof(T) * count, D::shape(s.xcdr2));
    if constexpr (is_number) return nullptr;
    else if constexpr (D::family == Family::other_scalar) return read_scalars<D>(s, in, end, first, count);
    else if constexpr (!S::checks) return read_inline(s, in, end, first, count);
    else if constexpr (is_string) return StringCode<T>::read_all(s, in, end, first, count, D::longest, D::excess);
    else return read_called(s, in, end, first, count);
  }

  static constexpr bool is_ever_block = is_block<D, T>(false) || is_block<D, T>(true);

private:
  static constexpr bool is_number = D::family == Family::number, is_string = D::family == Family::string;
  static constexpr bool is_always_copied = is_always_block<D, T> && D::shape(true).word != 0;
  static constexpr bool is_steady = D::family == Family::structure && D::shape(true).stride != 0 && !is_always_copied;

  template <class S> static ZD_INLINE Out write_inline(S& s, Out out, Out end, const T* first, size_t count) {
    for (size_t i = 0; i < count && out; ++i) out = D::write(s, out, end, first[i]);
    return out;
  }

  template <class S> static ZD_INLINE In read_inline(S& s, In in, In end, T* first, size_t count) {
    for (size_t i = 0; i < count && in; ++i) in = D::read(s, in, end, first[i]);
    return in;
  }

  template <class S> static ZD_INLINE Out write_called(S& s, Out out, Out end, const T* first, size_t count) {
    if constexpr (is_steady) {
      if (!(out = ByAddress<D, T>::write(s, out, end, first++)) || --count == 0) return out;
      if (const Out after = s.key ? 0 : SteadyStructs<D, T>::write(s, out, end, first, count)) return after;
    }
    return write_each<S>(s, out, end, first, count, sizeof(T), &ByAddress<D, T>::write);
  }

  static ZD_INLINE In read_called(Decoder& s, In in, In end, T* first, size_t count) {
    if constexpr (is_steady) {
      if (!(in = ByAddress<D, T>::read(s, in, end, first++)) || --count == 0) return in;
      if (const In after = s.key ? nullptr : SteadyStructs<D, T>::read(s, in, end, first, count)) return after;
    }
    return read_each(s, in, end, first, count, sizeof(T), &ByAddress<D, T>::read);
  }
};

}  // namespace zerodds::codec

#endif
