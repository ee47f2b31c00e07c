// All of a type's code, as one constant. The functions that take it are the same for every type.
#ifndef ZERODDS_CODEC_ROUTINES_HPP
#define ZERODDS_CODEC_ROUTINES_HPP

#include <zerodds/codec/arrays.hpp>
#include <zerodds/codec/scalars.hpp>
#include <zerodds/codec/sequences.hpp>
#include <zerodds/codec/structs.hpp>

namespace zerodds::codec {

// A generated header includes unions.hpp and the like if it needs them.
template <class Native> struct Union;

struct Routines {
  WriteFunction<Counter> count;
  WriteFunction<Encoder> write;
  ReadFunction read;
  ResetFunction reset;
  size_t sample_size;
  Extensibility extensibility;
  KeyHash key_hash;
  Encoding default_encoding;
  bool is_ros;
  bool may_end_early;  // in XCDR1. A ROS 2 node takes no other version of a type, so there an early end is a fault
  const RigidRoutines* rigid;  // null for any other type
};

// `extern template struct Compiled<T>;` makes a file use the code that another has compiled.
template <class T> struct Compiled {
  static const Routines routines;

private:
  using Native = typename T::_zd_native;
  using Facts = Layout<Native>;
  static constexpr bool is_struct = std::is_same_v<typename Description<Native>::Kind, StructKind>;
  using D = std::conditional_t<is_struct, Struct<Native>, Union<Native>>;

  static constexpr const RigidRoutines* rigid_routines() {
    if constexpr (is_struct) return ByAddress<D, T>::rigid;
    else return nullptr;
  }
};

template <class T>
const Routines Compiled<T>::routines{&ByAddress<D, T>::write,
                                     &ByAddress<D, T>::write,
                                     &ByAddress<D, T>::read,
                                     &ByAddress<D, T>::reset,
                                     sizeof(T),
                                     Facts::extensibility,
                                     Facts::key_hash,
                                     Facts::default_encoding,
                                     Facts::is_ros,
                                     is_struct&& Facts::extensibility == Extensibility::Appendable && !Facts::is_ros,
                                     rigid_routines()};

}  // namespace zerodds::codec

#endif
