// All that views need. It is C++17. A generated header includes view/map.hpp and view/wide_string.hpp if it uses them.
#ifndef ZERODDS_VIEW_HPP
#define ZERODDS_VIEW_HPP

#include <zerodds/view/collections.hpp>
#include <zerodds/view/convert.hpp>
#include <zerodds/view/descriptors.hpp>
#include <zerodds/view/optionals.hpp>
#include <zerodds/view/payload.hpp>
#include <zerodds/wire/serialize.hpp>

#endif
