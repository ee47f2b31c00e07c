// The TypeObjects that the generator computed.
#ifndef ZERODDS_CODEC_TYPE_OBJECTS_HPP
#define ZERODDS_CODEC_TYPE_OBJECTS_HPP

#include <string.h>
#include <vector>

#include <zerodds/config.hpp>

namespace zerodds::codec {

// Generated for each declared type: `complete`, its object as a string literal, and `Dependencies`.
// A struct or union also has `hashes`, the minimal and then the complete.
template <uint64_t Tag> struct TypeObject;
template <uint64_t... Tags> struct Uses {};

struct TypeObjectBytes {
  const uint8_t* data;
  size_t size;
};

template <class Object> TypeObjectBytes bytes_of() { return {Object::complete, sizeof Object::complete - 1}; }

template <class Object, class Hash> Hash hash_of(size_t which) {
  Hash hash;
  memcpy(hash.data(), Object::hashes + which * hash.size(), hash.size());
  return hash;
}

template <class Object, class Found> void collect_objects(Found& found);

template <class Found, uint64_t... Tags> void collect_objects([[maybe_unused]] Found& found, Uses<Tags...>) {
  [[maybe_unused]] const bool steps[] = {true, (collect_objects<TypeObject<Tags>>(found), true)...};
}

template <class Object, class Found> void collect_objects(Found& found) {
  for (const TypeObjectBytes& bytes : found)
    if (bytes.data == Object::complete) return;
  found.push_back(bytes_of<Object>());
  collect_objects(found, typename Object::Dependencies{});
}

// The object itself, then all that it depends on: depth first, each once.
// The vector is a parameter, so that only a program that asks for this instantiates it.
template <class Object, class Found = std::vector<TypeObjectBytes>> const Found& object_closure() {
  static const Found closure = [] {
    Found found;
    collect_objects<Object>(found);
    return found;
  }();
  return closure;
}

}  // namespace zerodds::codec

#endif
