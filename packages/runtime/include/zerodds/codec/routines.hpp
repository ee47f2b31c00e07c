// All of a type's code, as one constant. The functions that take it are the same for every type.
#ifndef ZERODDS_CODEC_ROUTINES_HPP
#define ZERODDS_CODEC_ROUTINES_HPP

#include <zerodds/codec/structs.hpp>

namespace zerodds::codec {

// A generated header includes strings.hpp, unions.hpp and the like if it needs them.
template <class Native> struct Union;

using KeyHashBytes = std::array<uint8_t, 16>;

// keys.hpp has the code for a type with a key. One without has no bytes of a key.
template <bool IsKeyed> struct Keys;
template <> struct Keys<false> {
  template <class... Any> static WireResult write(const Any&...) { return {nullptr, 0}; }
  template <class... Any> static WireResult read(const Any&...) { return {nullptr, 0}; }
  template <class... Any> static WireResult hash(const Any&...) { return {nullptr, 0}; }
};

// `Type`, made to depend on `T`, so that a file which only includes our templates does not instantiate it.
template <class T, class Type> using Deferred = typename IfType<T, Type>::Type;

struct Routines {
  WriteFunction<Counter> count;  // null for a rigid struct, whose `write` and `read` go by its table alone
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
  using Code = ByAddress<D, T>;

  static constexpr Routines make() {
    Routines made{};
    made.reset = &Code::reset;
    made.sample_size = sizeof(T);
    made.extensibility = Facts::extensibility;
    made.key_hash = Facts::key_hash;
    made.default_encoding = Facts::default_encoding;
    made.is_ros = Facts::is_ros;
    made.may_end_early = is_struct && Facts::extensibility == Extensibility::Appendable && !Facts::is_ros;
    if constexpr (is_rigid_struct<Native, T>) {
      made.write = &Code::Whole::write;
      made.read = &Code::Whole::read;
      made.rigid = &Code::routines;
    } else {
      made.count = &Code::write;
      made.write = &Code::write;
      made.read = &Code::read;
    }
    return made;
  }
};

template <class T> const Routines Compiled<T>::routines = make();

}  // namespace zerodds::codec

#endif
