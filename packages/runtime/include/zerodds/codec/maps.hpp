// Maps on the wire.
#ifndef ZERODDS_CODEC_MAPS_HPP
#define ZERODDS_CODEC_MAPS_HPP

#include <zerodds/codec/collections.hpp>

namespace zerodds::codec {

// Fast DDS is the only peer that has maps, so its form is read without being asked for.
template <class S> bool read_with_bare_maps(Reader<S> reader, S s, void* sample) {
  const In data = reinterpret_cast<In>(s.start);
  s.bare_maps = true;
  try {
    reader(s, data, data + s.size, sample);
    return true;
  } catch (const WireError&) {
    return false;
  }
}

template <class K, class D, uint32_t Bound = 0, Excess Over = discard> struct Map : Descriptor {
  static constexpr bool primitive_entries = K::primitive_size && D::primitive_size;
  template <int Version> static constexpr Shape shape{4, Version == 2 && !primitive_entries ? 8 : 4, false};
  template <class S> static constexpr uint32_t length_code(const S& s) { return has_header(s, s.fast_dds) ? 5 : 4; }
  template <class T> static void reset(T& map) { map.clear(); }

  template <class S, class T> static Out write(S& s, Out out, Out end, const T& map) {
    const bool delimited = has_header(s, s.fast_dds);
    out = put_count(s, out, end, delimited, map.size(), Bound);
    const Out body = out - 4;
    for (const auto& entry : map) out = write_value<D>(s, write_value<K>(s, out, end, entry.first), end, entry.second);
    return delimited ? close_length(s, body, out) : out;
  }

  template <class S, class T> static In read(S& s, In in, In end, T& map) {
    bool delimited = has_header(s, false);
    if constexpr (!S::fast) {
      if (!s.bare_maps && delimited != has_header(s, true)) s.second_try = &read_with_bare_maps<S>;
      delimited = has_header(s, s.bare_maps);
    }
    constexpr size_t least = least_size<K, S>() + least_size<D, S>();
    static constexpr Limits limits{Bound, Over, least, charge_for(sizeof(typename T::value_type), least)};
    uint32_t count = 0;
    if (!(in = open_collection(s, in, end, delimited, limits, count))) return nullptr;
    map.clear();
    typename T::key_type key{};
    for (uint32_t i = 0; i < count; ++i) {
      if (!(in = read_value<K>(s, in, end, key))) return nullptr;
      auto& value = map[key];
      if (map.size() <= i && !reject(s, in, Fault::repeated_key)) return nullptr;
      if (!(in = read_value<D>(s, in, end, value))) return nullptr;
    }
    while (Bound && map.size() > Bound) map.erase(map.end()[-1].first);
    return delimited ? close_collection(s, in, end) : in;
  }

private:
  template <class S> static constexpr bool has_header(const S& s, bool as_fast_dds) {
    return s.xcdr2 && (as_fast_dds ? !D::scalar_size : !primitive_entries);
  }
};

}  // namespace zerodds::codec

#endif
