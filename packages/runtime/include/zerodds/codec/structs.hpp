// Structs on the wire.
#ifndef ZERODDS_CODEC_STRUCTS_HPP
#define ZERODDS_CODEC_STRUCTS_HPP

#include <zerodds/codec/plan.hpp>
#include <zerodds/codec/tables.hpp>

namespace zerodds::codec {

template <class Native, class Parts = KeyParts<>> struct Struct : Descriptor {
  template <class T> using Members = typename Layout<Native>::template Members<T>;
  template <class T, Part Which> using MembersOf = typename MembersIn<Members<T>, Parts, Which>::Type;
  template <int Version, class T> using FastCode = FastStruct<Version, FrameOf<Native, Fast<Version>>, Members<T>>;
  template <class S, class T> using GeneralCode = GeneralStruct<S, FrameOf<Native, S>, T, MembersOf<T, S::part>>;

  template <int Version> static constexpr Shape shape = FastCode<Version, Native>::shape;
  template <int Version, class T>
  static constexpr bool plain = shape<Version>.head == sizeof(T) && FastCode<Version, T>::plan.steps[0].copy ==
                                                                        sizeof(T);

  template <class S, class T> static constexpr Writer<S> writer() {
    if constexpr (S::fast) return &FastCode<S::version, T>::template Code<S::counting>::Type::template write<S>;
    else return &GeneralCode<S, T>::write;
  }

  template <class S, class T> static constexpr Reader<S> reader() {
    if constexpr (S::fast) return &FastCode<S::version, T>::template Code<false>::Type::template read<S>;
    else return &GeneralCode<S, T>::read;
  }

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& sample) {
    constexpr Writer<S> code = writer<S, T>();
    return code(s, out, end, &sample);
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& sample) {
    constexpr Reader<S> code = reader<S, T>();
    return code(s, in, end, &sample);
  }

  template <class T> static void reset(T& sample) { GeneralCode<General<Part::Whole>, T>::reset(&sample); }
};

// A struct's functions already take an address.
template <class Native, class Parts, class T> struct ByAddress<Struct<Native, Parts>, T> {
  template <class S> static constexpr Writer<S> writer = Struct<Native, Parts>::template writer<S, T>();
  template <class S> static constexpr Reader<S> reader = Struct<Native, Parts>::template reader<S, T>();
  static void reset(void* sample) {
    Struct<Native, Parts>::template GeneralCode<General<Part::Whole>, T>::reset(sample);
  }
};

}  // namespace zerodds::codec

#endif
