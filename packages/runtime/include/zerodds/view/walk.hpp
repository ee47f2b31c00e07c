// Goes through a struct's generated walk in the host's byte order, inlined into the loop or call that needs it. Little
// of what a view reads is kept, so the time is that of finding the next value. Here a position is an offset from the
// origin, which makes aligning it shorter, and lets the compiler see where it is aligned already.
#ifndef ZERODDS_VIEW_WALK_HPP
#define ZERODDS_VIEW_WALK_HPP

#include <zerodds/codec/routines.hpp>
#include <zerodds/view/strings.hpp>

namespace zerodds::codec {

// The other structs need what `StructCode::read` does around their walk.
template <class T> constexpr bool has_inline_walk() {
  if constexpr (is_view<T>) {
    using Own = Layout<typename T::_zd_native>;
    return std::is_same_v<typename Access<T>::Kind, StructKind> && !Own::is_recursive &&
           Own::extensibility != Extensibility::Mutable;
  } else {
    return std::is_same_v<T, std::string_view>;
  }
}

template <class D, class T> constexpr bool walks_inline() {
  return (D::family == Family::structure || D::family == Family::string) && has_inline_walk<T>();
}

// Set for a sequence of numbers, which takes only a few instructions to find.
template <class T> inline constexpr bool is_numbers = false;

// The same number, which the compiler cannot replace with an equal one that takes longer to find. A processor can then
// start on the next element while it still checks this one.
ZD_INLINE size_t independent(size_t offset) {
#ifdef __GNUC__
  __asm__ volatile("" : "+r"(offset));
#endif
  return offset;
}

// Like every walk, it gives up on all that is unusual, which the tables then read. `Again` is for bytes that were
// checked before, of which it checks only the bounds. `InRun` is for bytes that are known to be there.
template <bool Xcdr2, bool Again, bool InRun = false> struct ViewWalk {
  Decoder& s;
  In origin;
  size_t at, limit;
  uint8_t* sample = nullptr;

  template <class D = String<>> ZD_INLINE bool read(std::string_view& text) {
    if (!run(length_size, length_size)) return false;
    const size_t size = length_at(at), length = size - 1;
    at += length_size;
    if (ZD_UNLIKELY(length >= limit - at)) return false;
    if (!Again && ZD_UNLIKELY(origin[at + length] != 0 || length > D::longest)) return false;
    text = {reinterpret_cast<const char*>(origin + at), length};
    at += size;
    return true;
  }

  template <class D = void, bool MembersInRun = InRun, class T> ZD_INLINE bool read(T& view) {
    using Own = Layout<typename T::_zd_native>;
    constexpr bool delimited = Xcdr2 && Own::extensibility != Extensibility::Final;
    ViewWalk<Xcdr2, Again, MembersInRun> inner{s, origin, at, limit, reinterpret_cast<uint8_t*>(&view)};
    if (delimited && !(inner.run(length_size, length_size) && inner.pad(length_size, length_size))) return false;
    const size_t start = inner.at;
    if (ZD_UNLIKELY(!Own::steps(inner, view))) return false;
    at = delimited ? start + length_at(start - length_size) : inner.at;
    if constexpr (delimited) {
      if (ZD_UNLIKELY(Again && !MembersInRun ? at > limit : independent(at) != inner.at)) return false;
    }
    return true;
  }

  // The steps of codec/walks.hpp.

  ZD_INLINE bool run(size_t align, size_t size) { return run(align, size, align, size); }

  ZD_INLINE bool run(size_t align1, size_t size1, size_t align2, size_t size2) {
    at = aligned(at, Xcdr2 ? align2 : align1);
    return InRun || !ZD_UNLIKELY(uint64_t{at} + (Xcdr2 ? size2 : size1) > limit);
  }

  ZD_INLINE bool pad(size_t size1, size_t size2) {
    at += Xcdr2 ? size2 : size1;
    return true;
  }

  // One by one, so that the compiler drops those that the program does not look at.
  template <size_t... Sizes> ZD_INLINE bool numbers(size_t offset) {
    ((memcpy(sample + offset, origin + at, Sizes), offset += Sizes, at += Sizes), ...);
    return true;
  }

  template <class D, class T> ZD_INLINE bool fixed(T& member) {
    if constexpr (is_inlined<D, T>) {
      return read<D, true>(member);
    } else {
      ReadWalk<Decoder> walk = usual_walk();
      return walk.template fixed<D>(member) && go_to(walk.in);
    }
  }

  template <class D, class T> ZD_INLINE bool value(T& member) {
    if constexpr (is_inlined<D, T>) {
      return read<D>(member);
    } else if constexpr (InRun) {
      Claimed<false> claimed{address_of(origin), Xcdr2};
      return go_to(For<D, T>::read(claimed, origin + at, origin + limit, member));
    } else if constexpr (is_numbers<T>) {
      return go_to(For<D, T>::read(s, origin + at, origin + limit, member));
    } else {
      return go_to(ByAddress<D, T>::read(s, origin + at, origin + limit, &member));
    }
  }

  template <class Framed, class T> ZD_INLINE bool value(T& member, MemberTag tag) {
    ReadWalk<Decoder> walk = usual_walk();
    return walk.template value<Framed>(member, tag) && go_to(walk.in);
  }

private:
  // Inlining every struct inside another could make the code grow exponentially.
  static constexpr size_t largest_inlined = 64;

  template <class D, class T> static constexpr bool is_inlined = sizeof(T) <= largest_inlined&& walks_inline<D, T>();

  ZD_INLINE uint32_t length_at(size_t offset) const {
    const Claimed<false> order{};
    return load<uint32_t>(order, origin + offset);
  }

  ZD_INLINE ReadWalk<Decoder> usual_walk() const { return {s, origin + at, origin + limit, sample, Xcdr2}; }

  ZD_INLINE bool go_to(In in) {
    if (ZD_UNLIKELY(!in)) return false;
    at = left(origin, in);
    return true;
  }
};

}  // namespace zerodds::codec

#endif
