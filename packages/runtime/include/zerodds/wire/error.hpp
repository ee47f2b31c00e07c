// How the codec reports a failure. It is C++03.
#ifndef ZERODDS_WIRE_ERROR_HPP
#define ZERODDS_WIRE_ERROR_HPP

#include <stdexcept>
#include <stdio.h>

#include <zerodds/config.hpp>

namespace zerodds {
namespace wire {

class WireError : public std::runtime_error {
public:
  WireError(const char* message, size_t offset) : std::runtime_error(message), offset_(offset) {}
  // Counted from the start of the body.
  size_t offset() const { return offset_; }

private:
  size_t offset_;
};

}  // namespace wire

namespace codec {

// Throws, or ends the program where exceptions are off.
ZD_NORETURN ZD_COLD inline void raise(const char* fault, size_t offset) {
  char message[160];
  snprintf(message, sizeof message, "%s, at offset %lu", fault, static_cast<unsigned long>(offset));
  ZD_THROW(wire::WireError(message, offset));
}

}  // namespace codec

namespace wire {

// What the functions that do not throw give.
struct WireResult {
  const char* fault;  // why the call failed, in text that lives as long as the program; null if it did not
  size_t size;        // the bytes counted, written or read; after a fault, its offset in the body

  bool ok() const { return !fault; }
#if ZD_CPLUSPLUS >= 201103L
  explicit operator bool() const { return !fault; }
#endif

  // Gives `size`.
  ZD_INLINE size_t or_throw() const {
    if (ZD_UNLIKELY(fault)) codec::raise(fault, size);
    return size;
  }
};

}  // namespace wire
}  // namespace zerodds

#endif
