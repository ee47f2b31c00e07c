// A struct's walk is its generated straight-line code: a chain of the steps below, the same for counting, writing and
// reading. A run is a stretch of members whose offsets are constant once its start is aligned. Where the two versions
// differ, a step has XCDR1's numbers and then XCDR2's. A step that gives false makes the walk give up.
#ifndef ZERODDS_CODEC_WALKS_HPP
#define ZERODDS_CODEC_WALKS_HPP

#include <zerodds/codec/members.hpp>

namespace zerodds::codec {

// Copies numbers of these sizes, which lie side by side in memory as on the wire. Gives their size.
template <bool Swap, size_t... Sizes> ZD_INLINE size_t copy_numbers(uint8_t* to, In from) {
  if constexpr (Swap) {
    size_t at = 0;
    ((copy_reversed<Word<Sizes>>(to + at, from + at), at += Sizes), ...);
  } else {
    memcpy(to, from, (Sizes + ...));
  }
  return (Sizes + ...);
}

// Whether a member's walk becomes a part of its owner's.
template <class D> inline constexpr bool is_inlined = false;

template <class S> struct WriteWalk {
  S& s;
  Out out, end;
  const uint8_t* sample;
  bool xcdr2;
  // The struct has a DHEADER in XCDR2 that is yet to come. If a run is first, one check of the bounds serves both.
  bool dheader_due = false;
  Out body = 0;  // where that DHEADER ends

  // Starts a run: aligns, and checks the bounds for all of it. To a Counter, that is the whole run.
  ZD_INLINE bool run(size_t align, size_t size) { return run(align, size, align, size); }

  ZD_INLINE bool run(size_t align1, size_t size1, size_t align2, size_t size2) {
    const size_t dheader = dheader_due ? length_size : 0, wider = align1 > dheader ? align1 : dheader;
    const size_t align = !xcdr2 ? align1 : dheader_due ? length_size : align2, size = xcdr2 ? dheader + size2 : size1;
    const size_t padding = (s.origin - out) & (align - 1);
    if (S::checks && !S::counts && ZD_UNLIKELY(padding + size > end - out)) return false;
    const bool wider_fits = wider >= align2 && size1 >= wider && dheader + size2 >= wider;
    if (!S::counts && (S::checks || padding > 0)) zero_padding(out, wider_fits ? wider : align);
    out += padding + (S::counts ? size : xcdr2 ? dheader : 0);
    if (dheader_due) body = out;
    dheader_due = false;
    return true;
  }

  // Steps over the DHEADER, unless a run has done so.
  ZD_INLINE bool pass_dheader() {
    if (dheader_due && xcdr2 && !run(length_size, 0)) return false;
    dheader_due = false;
    return true;
  }

  // The steps inside a run.

  ZD_INLINE bool pad(size_t size1, size_t size2) {
    if (S::counts) return true;
    if (size1 == size2 || !xcdr2) memset(bytes_at(out), 0, size1);
    else memset(bytes_at(out), 0, size2);
    out += xcdr2 ? size2 : size1;
    return true;
  }

  template <size_t... Sizes> ZD_INLINE bool numbers([[maybe_unused]] size_t offset) {
    if constexpr (!S::counts) out += copy_numbers<S::always_swaps, Sizes...>(bytes_at(out), sample + offset);
    return true;
  }

  // Any other value of a fixed size.
  template <class D, class T> ZD_INLINE bool fixed([[maybe_unused]] const T& member) {
    [[maybe_unused]] Claimed<S::always_swaps> inside{out, xcdr2};
    if constexpr (S::counts) {
      return true;
    } else if constexpr (is_always_block<For<D, T>, T> && !S::always_swaps) {
      memcpy(bytes_at(out), &member, sizeof(T));
      out += sizeof(T);
      return true;
    } else if constexpr (D::is_scalar) {
      out += D::size;
      return D::encode(inside, out - D::size, member);
    } else {
      return (out = For<D, T>::write(inside, out, end, member));
    }
  }

  // The same behind a member header.
  template <class Framed, class T>
  ZD_INLINE bool fixed([[maybe_unused]] const T& member, [[maybe_unused]] MemberTag tag) {
    [[maybe_unused]] Claimed<false> inside{out, xcdr2};
    if constexpr (S::counts) return true;
    else return Framed::template Code<T>::write_claimed(inside, out, member, tag);
  }

  // The steps between runs: a value that checks its own bounds, and one behind a member header or presence flag.

  template <class D, class T> ZD_INLINE bool value(const T& member) {
    if (!pass_dheader()) return false;
    if constexpr (is_inlined<For<D, T>>) return D::write_by_walk(s, out, end, member, xcdr2);
    else if constexpr (S::checks) return (out = ByAddress<D, T>::write(s, out, end, &member));
    else return (out = For<D, T>::write(s, out, end, member));
  }

  template <class Framed, class T> ZD_INLINE bool value(const T& member, MemberTag tag) {
    return pass_dheader() && (out = Framed::template Code<T>::write_step(s, out, end, &member, tag, xcdr2));
  }
};

// The same steps.
template <class S> struct ReadWalk {
  S& s;
  In in, end;
  uint8_t* sample;
  bool xcdr2;
  bool dheader_due = false;
  In body = nullptr;

  ZD_INLINE bool run(size_t align, size_t size) { return run(align, size, align, size); }

  ZD_INLINE bool run(size_t align1, size_t size1, size_t align2, size_t size2) {
    const size_t dheader = dheader_due ? length_size : 0;
    const size_t padding = (s.origin - address_of(in)) & ((!xcdr2 ? align1 : dheader_due ? length_size : align2) - 1);
    if (S::checks && ZD_UNLIKELY(padding + (xcdr2 ? dheader + size2 : size1) > left(in, end))) return false;
    in += padding + (xcdr2 ? dheader : 0);
    if (dheader_due) body = in;
    dheader_due = false;
    return true;
  }

  ZD_INLINE bool pass_dheader() {
    if (dheader_due && xcdr2 && !run(length_size, 0)) return false;
    dheader_due = false;
    return true;
  }

  ZD_INLINE bool pad(size_t size1, size_t size2) {
    in += xcdr2 ? size2 : size1;
    return true;
  }

  template <size_t... Sizes> ZD_INLINE bool numbers(size_t offset) {
    in += copy_numbers<S::always_swaps, Sizes...>(sample + offset, in);
    return true;
  }

  template <class D, class T> ZD_INLINE bool fixed(T& member) {
    [[maybe_unused]] Claimed<S::always_swaps> inside{address_of(in), xcdr2};
    if constexpr (is_always_block<For<D, T>, T> && !S::always_swaps) {
      memcpy(static_cast<void*>(&member), in, sizeof(T));
      in += sizeof(T);
      return true;
    } else if constexpr (D::is_scalar) {
      in += D::size;
      return D::decode(inside, in - D::size, member);
    } else {
      return (in = For<D, T>::read(inside, in, end, member));
    }
  }

  template <class Framed, class T> ZD_INLINE bool fixed(T& member, MemberTag tag) {
    Claimed<false> inside{address_of(in), xcdr2};
    return Framed::template Code<T>::read_claimed(inside, in, member, tag);
  }

  template <class D, class T> ZD_INLINE bool value(T& member) {
    if (!pass_dheader()) return false;
    if constexpr (is_inlined<For<D, T>>) return D::read_by_walk(s, in, end, member, xcdr2);
    else if constexpr (S::checks) return (in = ByAddress<D, T>::read(s, in, end, &member));
    else return (in = For<D, T>::read(s, in, end, member));
  }

  template <class Framed, class T> ZD_INLINE bool value(T& member, MemberTag tag) {
    return pass_dheader() && (in = Framed::template Code<T>::read_step(s, in, end, &member, tag, xcdr2));
  }
};

}  // namespace zerodds::codec

#endif
