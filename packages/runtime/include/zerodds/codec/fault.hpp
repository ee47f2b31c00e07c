// Why the codec fails.
#ifndef ZERODDS_CODEC_FAULT_HPP
#define ZERODDS_CODEC_FAULT_HPP

#include <zerodds/wire/error.hpp>

namespace zerodds::codec {

using wire::WireError;
using wire::WireResult;

// A fault is its message.
struct Fault {
  static constexpr const char* truncated = "truncated data: the bytes end inside a value";
  static constexpr const char* bad_length = "impossible length: it is more than the bytes that are left";
  static constexpr const char* over_bound = "a string, sequence or map is longer than its bound";
  static constexpr const char* no_terminator = "a string has no terminator";
  static constexpr const char* unknown_enum = "unknown enum value";
  static constexpr const char* bad_unicode = "a wide string is not valid Unicode";
  static constexpr const char* wide_character = "a wchar is above U+FFFF";
  static constexpr const char* bad_decimal = "a fixed-point number has a bad digit or sign";
  static constexpr const char* repeated_key = "a map has the same key twice";
  static constexpr const char* bad_member = "a member header is malformed, repeated or out of place";
  static constexpr const char* unknown_member = "an unknown member is marked must-understand";
  static constexpr const char* missing_key = "a key member is missing";
  static constexpr const char* too_deep = "nesting is deeper than the depth limit (ZD_MAX_DEPTH)";
  static constexpr const char* too_much_memory =
      "impossible length: too few bytes for the memory that they ask for (see memory_allowance)";
  static constexpr const char* null_external = "an external member is null";
  static constexpr const char* buffer_full = "the buffer is too small";
  static constexpr const char* bad_encapsulation = "the encapsulation header is unknown, or not of this type";
};

}  // namespace zerodds::codec

#endif
