// Structs on the wire.
#ifndef ZERODDS_CODEC_STRUCTS_HPP
#define ZERODDS_CODEC_STRUCTS_HPP

#include <zerodds/codec/layout.hpp>
#include <zerodds/codec/walks.hpp>

namespace zerodds::codec {

// What follows the members in XCDR1: nothing, but for a mutable type.
template <Extensibility Kind> struct Ending;

// `Picked` has the rows of the members that count in a key, where `#pragma keylist T a.b` picks some.
template <class Native, class Picked = void> struct Struct : Descriptor {
  static constexpr Family family = Family::structure;
  static constexpr Shape shape(bool xcdr2) { return xcdr2 ? Layout<Native>::xcdr2 : Layout<Native>::xcdr1; }

  template <class T> static ZD_INLINE void reset(T& sample) { ByAddress<Struct, T>::reset(&sample); }

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& sample) {
    if constexpr (S::checks) return ByAddress<Struct, T>::write(s, out, end, &sample);
    else return write_by_walk(s, out, end, sample) ? out : 0;
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& sample) {
    if constexpr (S::checks) return ByAddress<Struct, T>::read(s, in, end, &sample);
    else return read_by_walk(s, in, end, sample) ? in : nullptr;
  }

  template <class S, class T> static ZD_INLINE bool write_by_walk(S& s, Out& out, Out end, const T& sample) {
    constexpr Extensibility kind = Layout<Native>::extensibility;
    const bool xcdr2 = s.xcdr2, delimited = kind != Extensibility::Final && xcdr2;
    if constexpr (kind != Extensibility::Final)
      if (xcdr2 && !open_length(s, out, end)) return false;
    WriteWalk<S> walk{s, out, end, reinterpret_cast<const uint8_t*>(&sample), xcdr2};
    if (ZD_UNLIKELY(!Layout<Native>::steps(walk, sample))) return false;
    const Claimed<S::always_swaps> order{};
    if (!S::counts && delimited) close_length(order, out, walk.out);
    out = walk.out;
    if constexpr (kind == Extensibility::Mutable) return xcdr2 || Ending<kind>::write(s, out, end);
    return true;
  }

  // The DHEADER is compared afterwards, so that no load has to wait for it.
  template <class S, class T> static ZD_INLINE bool read_by_walk(S& s, In& in, In end, T& sample) {
    constexpr Extensibility kind = Layout<Native>::extensibility;
    ReadWalk<S> walk{s, in, end, reinterpret_cast<uint8_t*>(&sample), s.xcdr2};
    const bool delimited = kind != Extensibility::Final && walk.xcdr2;
    if constexpr (kind != Extensibility::Final)
      if (delimited && !(walk.run(length_size, length_size) && walk.pad(length_size, length_size))) return false;
    const In start = walk.in;
    if (ZD_UNLIKELY(!Layout<Native>::steps(walk, sample))) return false;
    in = walk.in;
    const Claimed<S::always_swaps> order{};
    if (delimited) return load<uint32_t>(order, start - length_size) == left(start, in);
    if constexpr (kind == Extensibility::Mutable) return Ending<kind>::read(s, in, end);
    return true;
  }
};

// Each struct has these functions and its table, and no other code.
template <class Native, class T> struct StructCode {
  template <class S> static ZD_NOINLINE Out write(S& s, Out out, Out end, const void* sample) {
    if constexpr (Own::is_recursive)
      if (!descend(s, out)) return 0;
    bool walks = true;
    if constexpr (!S::counts) {
      walks = !needs_table(s);
      if (ZD_UNLIKELY(!walks)) out = write_by_table(s, out, end, sample, table);
    }
    if (walks && !Struct<Native>::write_by_walk(s, out, end, *static_cast<const T*>(sample))) return 0;
    if constexpr (Own::is_recursive) --s.depth;
    return out;
  }

  static ZD_NOINLINE In read(Decoder& s, In in, In end, void* sample) {
    if constexpr (Own::is_recursive)
      if (!descend(s, in)) return nullptr;
    if (ZD_UNLIKELY(needs_table(s))) in = read_by_table(s, in, end, sample, table);
    else if (!Struct<Native>::read_by_walk(s, in, end, *static_cast<T*>(sample))) return nullptr;
    if constexpr (Own::is_recursive) --s.depth;
    return in;
  }

  static void reset(void* sample) { reset_rows(sample, table.rows); }

private:
  using Own = Layout<Native>;
  static const StructTable table;

  // The walk knows only the standard parameter headers.
  static ZD_INLINE bool needs_table(const Stream& s) {
    return s.by_table || (Own::extensibility == Extensibility::Mutable && !s.xcdr2 && s.dialect != Dialect::Standard);
  }
};

template <class Native, class T>
const StructTable StructCode<Native, T>::table = table_of<Own::extensibility>(Own::template members<T>);

template <class Native, class T>
struct ByAddress<Struct<Native>, T>
    : StructCode<Native, std::conditional_t<Layout<Native>::has_one_form && !is_view<T>, Native, T>> {};

template <class Native, class Picked, class T>
struct ByAddress<Struct<Native, Picked>, T> : ByAddress<Struct<Native>, T> {
  template <class S> static Out write(S& s, Out out, Out end, const void* sample) {
    if constexpr (!S::counts)
      if (s.key) return write_by_table(s, out, end, sample, key_table);
    return ByAddress<Struct<Native>, T>::write(s, out, end, sample);
  }

  static In read(Decoder& s, In in, In end, void* sample) {
    return s.key ? read_by_table(s, in, end, sample, key_table)
                 : ByAddress<Struct<Native>, T>::read(s, in, end, sample);
  }

private:
  static constexpr StructTable key_table = table_of<Layout<Native>::extensibility>(Picked::template members<T>);
};

}  // namespace zerodds::codec

#endif
