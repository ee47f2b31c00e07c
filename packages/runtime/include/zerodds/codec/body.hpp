// One whole body: chooses the stream, once for each call.
#ifndef ZERODDS_CODEC_BODY_HPP
#define ZERODDS_CODEC_BODY_HPP

#include <zerodds/codec/arrays.hpp>
#include <zerodds/codec/sequences.hpp>
#include <zerodds/codec/structs.hpp>

namespace zerodds::codec {

// A generated header includes unions.hpp and the like if it needs them.
template <class Native> struct Union;

template <class T, class Native = typename T::_zd_native>
using DescriptorOf = If<std::is_same_v<typename Access<T>::Kind, StructKind>, Struct<Native>, Union<Native>>;

template <class T, Part Which>
inline constexpr bool is_appendable = extensibility_in<typename T::_zd_native, Which> == Extensibility::Appendable;

struct alignas(4) Format {
  bool xcdr2, big_endian;
  Dialect dialect;

  constexpr Format(Encoding encoding, bool big, Dialect chosen)
      : xcdr2(is_xcdr2(encoding)), big_endian(big), dialect(chosen) {}

  constexpr bool is_fast() const {
    return big_endian == host_is_big_endian && (dialect == Dialect::Standard || !xcdr2);
  }

  template <Part Which> General<Which> stream() const {
    General<Which> s;
    s.xcdr2 = xcdr2;
    s.swap = big_endian != host_is_big_endian;
    s.bare_maps = s.fast_dds = dialect == Dialect::FastDds;
    return s;
  }
};

// Lengths on the wire have 32 bits, so no body is longer than they can say.
ZD_INLINE Out open_buffer(Stream& s, uint8_t* out, size_t capacity) {
  s.start = s.origin = reinterpret_cast<Out>(out);
  return s.start + (capacity < UINT32_MAX ? capacity : UINT32_MAX);
}

ZD_INLINE void open_data(Stream& s, In data, size_t size) {
  s.start = s.origin = reinterpret_cast<uintptr_t>(data);
  s.size = size;
}

// A type as a General stream sees it. None of this is compiled anew for each type.
template <Part Which> struct GeneralBody {
  using S = General<Which>;

  static ZD_NOINLINE size_t write(Writer<S> writer, const void* sample, uint8_t* out, size_t capacity, Format format,
                                  bool counting) {
    S s = format.stream<Which>();
    s.counting = counting;
    const Out end = open_buffer(s, out, capacity);
    return writer(s, s.start, end, sample) - s.start;
  }

  static ZD_NOINLINE void read(Reader<S> reader, bool appendable, void* sample, In data, size_t size, Format format) {
    static constexpr uint8_t nothing = 0;
    if (size == 0) data = &nothing;
    S fresh = format.stream<Which>();
    fresh.open_ended = appendable;
    open_data(fresh, data, size);
    S s = fresh;
    try {
      reader(s, data, data + size, sample);
    } catch (const WireError&) {
      if (!s.second_try || !s.second_try(reader, fresh, sample)) throw;
    }
  }
};

template <Part Which, class T>
ZD_INLINE size_t write_general(const T& sample, uint8_t* out, size_t capacity, Format format, bool counting = false) {
  return GeneralBody<Which>::write(ByAddress<DescriptorOf<T>, T>::template writer<General<Which>>, &sample, out,
                                   capacity, format, counting);
}

template <Part Which, class T> ZD_INLINE void read_general(T& sample, In data, size_t size, Format format) {
  GeneralBody<Which>::read(ByAddress<DescriptorOf<T>, T>::template reader<General<Which>>, is_appendable<T, Which>,
                           &sample, data, size, format);
}

// The functions below take a type as these constants, so that the compiler prepares each once and only inlines it.
template <class Code> struct Entry {
  Code code;
  size_t head;
};

template <bool Counting> struct Writers {
  Entry<Writer<AnyFast<Counting>>> xcdr1, xcdr2;
  Writer<General<Part::Whole>> general;
};

struct Readers {
  Entry<Reader<AnyFast<>>> xcdr1, xcdr2;
  Reader<General<Part::Whole>> general;
  bool appendable;
};

template <class T, bool Counting, class D = DescriptorOf<T>, class By = ByAddress<D, T>>
inline constexpr Writers<Counting> writers_of{{By::template writer<Fast<1, Counting>>, D::template shape<1>.head},
                                              {By::template writer<Fast<2, Counting>>, D::template shape<2>.head},
                                              By::template writer<General<Part::Whole>>};

template <class T, class D = DescriptorOf<T>, class By = ByAddress<D, T>>
inline constexpr Readers readers_of{{By::template reader<Fast<1>>, D::template shape<1>.head},
                                    {By::template reader<Fast<2>>, D::template shape<2>.head},
                                    By::template reader<General<Part::Whole>>,
                                    is_appendable<T, Part::Whole>};

template <class S>
ZD_INLINE size_t write_fast(const Entry<Writer<S>>& entry, const void* sample, uint8_t* out, size_t capacity) {
  S s;
  const Out end = open_buffer(s, out, capacity), start = s.start;
  return entry.code(s, reserve<1>(s, start, end, entry.head), end, sample) - start;
}

template <class S> ZD_INLINE bool read_fast(const Entry<Reader<S>>& entry, void* sample, In data, size_t size) {
  S s;
  open_data(s, data, size);
  return data && size >= entry.head && entry.code(s, data, data + size, sample);
}

template <bool Counting>
ZD_INLINE size_t write_body(const Writers<Counting>& code, const void* sample, uint8_t* out, size_t capacity,
                            Format format) {
  if (ZD_UNLIKELY(!format.is_fast()))
    return GeneralBody<Part::Whole>::write(code.general, sample, out, capacity, format, Counting);
  return format.xcdr2 ? write_fast<Fast<2, Counting>>(code.xcdr2, sample, out, capacity)
                      : write_fast<Fast<1, Counting>>(code.xcdr1, sample, out, capacity);
}

// A template, so that a program that decodes nothing does not compile it.
template <Part Which = Part::Whole>
ZD_INLINE void read_body(const Readers& code, void* sample, In data, size_t size, Format format) {
  const bool done = format.is_fast() && (format.xcdr2 ? read_fast<Fast<2>>(code.xcdr2, sample, data, size)
                                                      : read_fast<Fast<1>>(code.xcdr1, sample, data, size));
  if (ZD_UNLIKELY(!done)) GeneralBody<Which>::read(code.general, code.appendable, sample, data, size, format);
}

}  // namespace zerodds::codec

#endif
