// What the classic region of every header needs. It is C++03, and light to compile.
#ifndef ZERODDS_CLASSIC_HPP
#define ZERODDS_CLASSIC_HPP

#include <zerodds/classic/types.hpp>

// Only names stand here, so none of our linker symbols can replace one of an ORB's.
namespace CORBA {
using namespace ::zerodds::corba;
// An ORB's header in the same source file would hide the names above in silence. This makes it an error.
using ::zerodds::corba::String_var;
}  // namespace CORBA

#endif
