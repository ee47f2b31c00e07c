// The straight-line code of a struct, for a Fast stream.
#ifndef ZERODDS_CODEC_STEPS_HPP
#define ZERODDS_CODEC_STEPS_HPP

#include <zerodds/codec/descriptor.hpp>

namespace zerodds::codec {

// Stands for the descriptor of a member that is copied as bytes, or not at all. It is never called.
struct NoCode {
  static Out write(Stream&, Out out, Out, uint8_t) { return out; }
  static In read(Stream&, In in, In, uint8_t) { return in; }
};

// One member, with the numbers of its Step in plan.hpp. It has no functions: one for each would slow the compiler.
template <class D, class T, size_t Offset, size_t Align, size_t Claim, size_t Pad, size_t Copy> struct Planned {
  using Code = D;
  using Type = T;
  static constexpr size_t offset = Offset, align = Align, claim = Claim, pad = Pad, copy = Copy;
  static constexpr bool idle = std::is_same_v<D, NoCode> && Copy == 0;
};

// A member that is part of an earlier one's block.
using Copied = Planned<NoCode, uint8_t, 0, 1, 0, 0, 0>;

// Structs with the same steps share their code. An array initialiser walks them, since Clang limits a fold to 256
// operands. The functions are not declared inline, so that only small ones are compiled again in their callers.
template <class Around, class... P> struct Steps {
  template <class S> static Out write(typename S::Shared& shared, Out out, Out end, const void* sample);
  template <class S> static In read(typename S::Shared& shared, In in, In end, void* sample);
};

template <class Around, class... P>
template <class S>
Out Steps<Around, P...>::write(typename S::Shared& shared, Out out, Out end, const void* sample) {
  S& s = static_cast<S&>(shared);
  [[maybe_unused]] const In bytes = static_cast<In>(sample);
  const Out body = out = Around::open(s, out, end);
  // clang-format off
  [[maybe_unused]] const Out steps[] = {0, (
      out = P::claim ? reserve<P::align>(shared, out, end, P::claim)
          : P::pad   ? zeros(shared, out, P::pad)
                     : out,
      out = P::idle ? out
          : P::copy ? put_bytes(shared, out, bytes + P::offset, P::copy)
                    : P::Code::write(s, out, end, *reinterpret_cast<const typename P::Type*>(bytes + P::offset)))...};
  // clang-format on
  return Around::close(s, body, out, end);
}

template <class Around, class... P>
template <class S>
In Steps<Around, P...>::read(typename S::Shared& shared, In in, In end, void* sample) {
  S& s = static_cast<S&>(shared);
  [[maybe_unused]] uint8_t* const bytes = static_cast<uint8_t*>(sample);
  const In body = in = Around::open(s, in, end);
  // clang-format off
  [[maybe_unused]] const In steps[] = {nullptr, (
      in = P::claim != 0 && in ? require(shared, in, end, P::align, P::claim) : in,
      in = P::idle || !in ? in
         : P::copy        ? take_bytes(in + P::pad, bytes + P::offset, P::copy)
         : P::Code::read(s, in + P::pad, end, *reinterpret_cast<typename P::Type*>(bytes + P::offset)))...};
  // clang-format on
  return Around::close(s, body, in, end);
}

}  // namespace zerodds::codec

#endif
