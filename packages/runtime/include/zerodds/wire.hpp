// The codec, as programs call it. It is C++17.
#ifndef ZERODDS_WIRE_HPP
#define ZERODDS_WIRE_HPP

#include <zerodds/wire/serialize.hpp>

namespace dds::topic {

using ::zerodds::wire::topic_type_support;

}  // namespace dds::topic

// For erased.hpp, until it calls the functions of keys.hpp.
#ifdef ZERODDS_CODEC_ERASED_HPP
namespace zerodds::codec {
struct Part { static constexpr KeyForm Key = KeyForm::WithHeaders, FlatKey = KeyForm::FlatById; };
struct Format { Encoding encoding; bool big_endian; Dialect dialect; };
template <class T> using DescriptorOf = T;
template <class T> constexpr bool has_key() { return wire::topic_type_support<T>::is_keyed(); }
template <class T> constexpr size_t key_end(size_t) { return wire::topic_type_support<T>::key_fits_hash() ? 0 : 17; }
template <KeyForm Form, class T> size_t write_general(const T& sample, uint8_t* out, size_t capacity, Format f, bool) {
  return write_key(Compiled<T>::routines, &sample, out, capacity, f.encoding, f.big_endian, Form, f.dialect).or_throw();
}
template <KeyForm Form, class T> void read_general(T& sample, In data, size_t size, Format f) {
  read_key(Compiled<T>::routines, &sample, data, size, f.encoding, f.big_endian, Form, f.dialect).or_throw();
}
}  // namespace zerodds::codec
#endif

#endif
