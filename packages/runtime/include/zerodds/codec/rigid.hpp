// Rigid structs: those of one size that start with their largest alignment. One check of the bounds covers all of it.
#ifndef ZERODDS_CODEC_RIGID_HPP
#define ZERODDS_CODEC_RIGID_HPP

#include <zerodds/codec/tables.hpp>

namespace zerodds::codec {

using SwapFunction = Out (*)(void* to, const void* from, size_t size, Out after);

template <size_t Width> inline constexpr SwapFunction swap_function = &copy_all_reversed<Word<Width>>;
template <> inline constexpr SwapFunction swap_function<0> = nullptr;

struct RigidRoutines {
  // The walk, in the host's byte order, over bytes that are aligned and known to be there.
  bool (*write)(Out out, const void* sample, bool xcdr2);
  bool (*read)(In in, void* sample, bool xcdr2);
  size_t sizes[2], alignments[2];  // in XCDR1 and XCDR2
  SwapFunction swaps[2];           // null unless it is a block of numbers of one width
  StructTable table;

  ZD_INLINE size_t size_in(bool xcdr2) const { return xcdr2 ? sizes[1] : sizes[0]; }
  ZD_INLINE SwapFunction swap_in(bool xcdr2) const { return xcdr2 ? swaps[1] : swaps[0]; }
};

template <class S> ZD_NOINLINE Out write_rigid(S& s, Out out, Out end, const void* sample, const RigidRoutines& type) {
  if constexpr (!S::counts)
    if (s.by_table) return write_by_table(s, out, end, sample, type.table);
  const size_t size = type.sizes[s.xcdr2];
  if (!reserve(s, out, end, type.alignments[s.xcdr2], size)) return 0;
  return S::counts || type.write(out, sample, s.xcdr2) ? out + size : 0;
}

ZD_NOINLINE inline In read_rigid(Decoder& s, In in, In end, void* sample, const RigidRoutines& type) {
  if (s.by_table) return read_by_table(s, in, end, sample, type.table);
  const size_t size = type.sizes[s.xcdr2];
  return require(s, in, end, type.alignments[s.xcdr2], size) && type.read(in, sample, s.xcdr2) ? in + size : nullptr;
}

}  // namespace zerodds::codec

#endif
