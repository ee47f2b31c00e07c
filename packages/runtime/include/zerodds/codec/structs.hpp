// Structs on the wire.
#ifndef ZERODDS_CODEC_STRUCTS_HPP
#define ZERODDS_CODEC_STRUCTS_HPP

#include <zerodds/codec/layout.hpp>
#include <zerodds/codec/rigid.hpp>
#include <zerodds/codec/steady.hpp>
#include <zerodds/codec/walks.hpp>

namespace zerodds::codec {

// What follows the members of a mutable struct in XCDR1. mutable.hpp has it.
template <Extensibility Kind> struct Ending;

// `Picked` has the rows of the members that count in a key, where `#pragma keylist T a.b` picks some.
template <class Native, class Picked = void> struct Struct : Descriptor {
  static constexpr Family family = Family::structure;
  static constexpr Shape shape(bool xcdr2) { return xcdr2 ? Layout<Native>::xcdr2 : Layout<Native>::xcdr1; }

  template <class T> static ZD_INLINE void reset(T& sample) { ByAddress<Struct, T>::reset(&sample); }

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& sample) {
    if constexpr (S::checks) return ByAddress<Struct, T>::write(s, out, end, &sample);
    else return write_by_walk(s, out, end, sample, s.xcdr2) ? out : 0;
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& sample) {
    if constexpr (S::checks) return ByAddress<Struct, T>::read(s, in, end, &sample);
    else return read_by_walk(s, in, end, sample) ? in : nullptr;
  }

  template <class S, class T>
  static ZD_INLINE bool write_by_walk(S& s, Out& out, Out end, const T& sample, bool xcdr2) {
    constexpr Extensibility kind = Layout<Native>::extensibility;
    WriteWalk<S> walk{s, out, end, reinterpret_cast<const uint8_t*>(&sample), xcdr2, kind != Extensibility::Final};
    if (ZD_UNLIKELY(!Layout<Native>::steps(walk, sample) || !walk.pass_dheader())) return false;
    const Claimed<S::always_swaps> order{};
    if (!S::counts && kind != Extensibility::Final && xcdr2) close_length(order, walk.body, walk.out);
    out = walk.out;
    if constexpr (kind == Extensibility::Mutable) return xcdr2 || Ending<kind>::write(s, out, end);
    return true;
  }

  template <class S, class T> static ZD_INLINE bool read_by_walk(S& s, In& in, In end, T& sample) {
    return read_by_walk(s, in, end, sample, s.xcdr2);
  }

  // The DHEADER is compared afterwards, so that no load has to wait for it.
  template <class S, class T> static ZD_INLINE bool read_by_walk(S& s, In& in, In end, T& sample, bool xcdr2) {
    constexpr Extensibility kind = Layout<Native>::extensibility;
    ReadWalk<S> walk{s, in, end, reinterpret_cast<uint8_t*>(&sample), xcdr2, kind != Extensibility::Final};
    if (ZD_UNLIKELY(!Layout<Native>::steps(walk, sample) || !walk.pass_dheader())) return false;
    in = walk.in;
    const Claimed<S::always_swaps> order{};
    if (kind != Extensibility::Final && xcdr2)
      return load<uint32_t>(order, walk.body - length_size) == left(walk.body, in);
    if constexpr (kind == Extensibility::Mutable) return Ending<kind>::read(s, in, end);
    return true;
  }
};

template <class Native> inline constexpr bool is_inlined<Struct<Native>> = Layout<Native>::is_tiny;

// Not constexpr, since the table of a recursive type leads back to itself.
template <class Native, class T> struct TableOf { static const StructTable table; };
template <class Native, class T>
const StructTable TableOf<Native, T>::table =
    table_of<Layout<Native>::extensibility>(Layout<Native>::template members<T>);

// All the code of a struct, beside its table.
template <class Native, class T> struct StructCode {
  template <class S> static ZD_NOINLINE Out write(S& s, Out out, Out end, const void* sample) {
    if constexpr (is_recursive)
      if (!descend(s, out)) return 0;
    bool walks = true;
    if constexpr (!S::counts) {
      walks = !needs_table(s);
      if (ZD_UNLIKELY(!walks)) out = write_by_table(s, out, end, sample, TableOf<Native, T>::table);
    }
    if (walks && !walk(s, out, end, *static_cast<const T*>(sample))) return 0;
    if constexpr (is_recursive) --s.depth;
    return out;
  }

  static ZD_NOINLINE In read(Decoder& s, In in, In end, void* sample) {
    if constexpr (is_recursive)
      if (!descend(s, in)) return nullptr;
    if (ZD_UNLIKELY(needs_table(s))) in = read_by_table(s, in, end, sample, TableOf<Native, T>::table);
    else if (!walk(s, in, end, *static_cast<T*>(sample))) return nullptr;
    if constexpr (is_recursive) --s.depth;
    return in;
  }

  static void reset(void* sample) { reset_rows(sample, TableOf<Native, T>::table.rows); }

  static constexpr const RigidRoutines* rigid = nullptr;

private:
  static constexpr bool is_recursive = Layout<Native>::is_recursive;
  static constexpr bool is_mutable = Layout<Native>::extensibility == Extensibility::Mutable;

  // The walk knows only the standard parameter headers.
  static ZD_INLINE bool needs_table(const Stream& s) {
    return s.by_table || (is_mutable && !s.xcdr2 && s.dialect != Dialect::Standard);
  }

  // A mutable struct differs between the versions at every member, and so gets its walk once for each.
  template <class S> static ZD_INLINE bool walk(S& s, Out& out, Out end, const T& sample) {
    if constexpr (is_mutable && !S::counts)
      if (s.xcdr2) return Struct<Native>::write_by_walk(s, out, end, sample, true);
    return Struct<Native>::write_by_walk(s, out, end, sample, (!is_mutable || S::counts) && s.xcdr2);
  }

  static ZD_INLINE bool walk(Decoder& s, In& in, In end, T& sample) {
    if constexpr (is_mutable)
      if (s.xcdr2) return Struct<Native>::read_by_walk(s, in, end, sample, true);
    return Struct<Native>::read_by_walk(s, in, end, sample, !is_mutable && s.xcdr2);
  }
};

// The same for a rigid struct, whose walk needs no stream.
template <class Native, class T> struct RigidStructCode {
  static bool write_claimed(Out out, const void* sample, bool xcdr2) {
    Claimed<false> claimed{out, xcdr2};
    return Struct<Native>::write_by_walk(claimed, out, 0, *static_cast<const T*>(sample), xcdr2);
  }

  static bool read_claimed(In in, void* sample, bool xcdr2) {
    Claimed<false> claimed{address_of(in), xcdr2};
    return Struct<Native>::read_by_walk(claimed, in, nullptr, *static_cast<T*>(sample), xcdr2);
  }

  static const RigidRoutines routines;
  static constexpr const RigidRoutines* rigid = &routines;

  template <class S> static Out write(S& s, Out out, Out end, const void* sample) {
    return write_rigid(s, out, end, sample, routines);
  }
  static In read(Decoder& s, In in, In end, void* sample) { return read_rigid(s, in, end, sample, routines); }
  static void reset(void* sample) { reset_rows(sample, routines.table.rows); }
};

template <class Native, class T>
const RigidRoutines RigidStructCode<Native, T>::routines{
    &write_claimed,
    &read_claimed,
    {Layout<Native>::xcdr1.size, Layout<Native>::xcdr2.size},
    {Layout<Native>::xcdr1.widest, Layout<Native>::xcdr2.widest},
    table_of<Layout<Native>::extensibility>(Layout<Native>::template members<T>)};

template <class Native, class T,
          class Code = std::conditional_t<Layout<Native>::has_one_form && !is_view<T>, Native, T>>
using StructCodeFor =
    std::conditional_t<Layout<Native>::xcdr1.size != 0 && Layout<Native>::xcdr2.size != 0 && !is_view<T>,
                       RigidStructCode<Native, Code>, StructCode<Native, Code>>;

template <class Native, class T> struct ByAddress<Struct<Native>, T> : StructCodeFor<Native, T> {};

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
