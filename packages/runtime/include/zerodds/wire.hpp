// The codec, as programs call it. It is C++17.
#ifndef ZERODDS_WIRE_HPP
#define ZERODDS_WIRE_HPP

#include <zerodds/wire/serialize.hpp>

namespace dds::topic {

using ::zerodds::wire::topic_type_support;

}  // namespace dds::topic

#endif
