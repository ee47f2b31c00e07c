// The type-erased codec of any generated type, for the DDS bindings. It is C++03.
#ifndef ZERODDS_CODEC_OF_HPP
#define ZERODDS_CODEC_OF_HPP

#include <zerodds/type_support.hpp>

#if ZD_CPLUSPLUS >= 201703L
#include <zerodds/codec/erased.hpp>
#endif

namespace zerodds {
namespace type_support {

template <class T, class Native = typename T::_zd_native> struct CodecOf {
  static const Codec& get() { return codec<T>(); }
};

#if ZD_CPLUSPLUS >= 201703L
// A native type's is made where it is used, so that the generated sources need not hold both.
template <class Native> struct CodecOf<Native, Native> {
  static const Codec& get() { return ::zerodds::codec::Erased<Native>::instance(); }
};
#endif

template <class T> const Codec& codec_of() { return CodecOf<T>::get(); }

}  // namespace type_support
}  // namespace zerodds

#endif
