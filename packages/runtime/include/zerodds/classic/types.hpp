// The classic types, without the global namespace CORBA.
#include <zerodds/classic.hpp>
