// What a type throws when a program breaks its rules, as with an index past the length.
#ifndef ZERODDS_USAGE_ERROR_HPP
#define ZERODDS_USAGE_ERROR_HPP

#include <new>  // declares std::exception, and is lighter than <stdexcept>
#include <stdio.h>

#include <zerodds/config.hpp>

namespace zerodds {

ZD_BEGIN_OVERRIDES
class UsageError : public std::exception {
public:
  explicit UsageError(const char* message) { snprintf(message_, sizeof message_, "%s", message); }
  const char* what() const ZD_NOEXCEPT ZD_OVERRIDE { return message_; }

private:
  char message_[80];
};
ZD_END_OVERRIDES

ZD_NORETURN ZD_COLD inline void throw_usage_error(const char* message) { ZD_THROW(UsageError(message)); }

}  // namespace zerodds

#endif
