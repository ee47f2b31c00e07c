// What sequences, arrays and maps share on the wire.
#ifndef ZERODDS_CODEC_COLLECTIONS_HPP
#define ZERODDS_CODEC_COLLECTIONS_HPP

#include <zerodds/codec/strings.hpp>
#include <zerodds/codec/words.hpp>

namespace zerodds::codec {

// Whether a collection of D has a DHEADER.
template <class D, class S> constexpr bool is_delimited(const S& s) {
  return !D::primitive_size && s.xcdr2 && !(D::scalar_size && s.fast_dds);
}

// The fewest bytes of a D. For a General stream, an appendable or mutable value may be nearly empty.
template <class D, class S> constexpr size_t least_size() {
  if constexpr (S::fast) return D::template shape<S::version>.head;
  else return D::scalar_size ? D::scalar_size : D::template shape<1>.head > 0;
}

// Values of one kind, one after another.
template <class D> struct Elements {
  template <int Version> static constexpr Shape one = D::template shape<Version>;
  template <int Version>
  static constexpr size_t gap = aligned(one<Version>.head, one<Version>.align) - one<Version>.head;
  template <int Version, class T> static constexpr bool plain = D::template plain<Version, T>&& gap<Version> == 0;

  // Of at least one value with a fixed shape.
  template <int Version> static constexpr uint64_t size(uint64_t count) {
    return count * (one<Version>.head + gap<Version>)-gap<Version>;
  }

  // All values are claimed at once, and the caller does it.
  template <class S> static constexpr bool is_run() {
    if constexpr (S::fast) return one<S::version>.fixed;
    else return false;
  }

  // The values are the same in memory and on the wire, but for the byte order of a General stream.
  template <class S, class T> static constexpr bool is_block() {
    if constexpr (S::fast) return plain<S::version, T>;
    else return D::scalar_size && plain<1, T>;
  }

  // `values` is a pointer, or an iterator of vector<bool>; `count` is not 0.
  template <class T, class S, class Values>
  static ZD_INLINE Out write(S& s, Out out, Out end, Values values, size_t count) {
    if constexpr (is_block<S, T>() && !S::fast) {
      return write_words(s, out, end, values, sizeof(T), count);
    } else if constexpr (is_block<S, T>()) {
      return put_bytes(s, out, values, sizeof(T) * count);
    } else if constexpr (is_run<S>()) {
      if (s.counting) return out + static_cast<Out>(size<S::version>(count));
      for (size_t i = 0;; out = zeros(s, out, gap<S::version>)) {
        out = D::write(s, out, end, static_cast<const T&>(values[i]));
        if (++i == count) return out;
      }
    } else {
      for (size_t i = 0; i < count; ++i) out = write_value<D>(s, out, end, static_cast<const T&>(values[i]));
      return out;
    }
  }

  template <class T, class S, class Values> static ZD_INLINE In read(S& s, In in, In end, Values values, size_t count) {
    if constexpr (is_block<S, T>() && !S::fast) {
      return read_words(s, in, end, values, sizeof(T), count);
    } else if constexpr (is_block<S, T>()) {
      return take_bytes(in, values, sizeof(T) * count);
    } else {
      for (size_t i = 0;;) {
        if constexpr (std::is_pointer_v<Values>) {
          in = read_one(s, in, end, values[i]);
        } else {
          bool value = false;
          in = read_one(s, in, end, value);
          values[static_cast<ptrdiff_t>(i)] = value;
        }
        if (ZD_UNLIKELY(!in) || ++i == count) return in;
        if constexpr (is_run<S>()) in += gap<S::version>;
      }
    }
  }

private:
  template <class S, class T> static ZD_INLINE In read_one(S& s, In in, In end, T& value) {
    if constexpr (is_run<S>()) return D::read(s, in, end, value);
    else return read_value<D>(s, in, end, value);
  }
};

// A collection may not end before its DHEADER says.
template <class S> inline In close_collection(S& s, In in, In body_end) {
  if constexpr (S::fast) return in == body_end ? in : nullptr;
  else return left(in, body_end) < 4 ? body_end : fail(s, in, Fault::bad_length);
}

// What a reader checks the length of a sequence or map against.
struct Limits {
  uint32_t bound;
  Excess over;
  size_t least;   // bytes of an element on the wire
  size_t memory;  // what an element is charged

  constexpr size_t kept(size_t count) const { return bound && count > bound ? bound : count; }
};

template <class S> ZD_INLINE In take_count(S& s, In in, In end, const Limits& limits, uint32_t& count) {
  count = take<uint32_t>(s, in, end);
  const bool over = limits.bound && count > limits.bound && limits.over == discard;
  if (ZD_UNLIKELY(over) && !reject(s, in - 4, Fault::over_bound)) return nullptr;
  if (ZD_UNLIKELY(uint64_t{count} * limits.least > left(in, end))) return fail(s, in - 4, Fault::bad_length);
  return ZD_UNLIKELY(!afford(s, limits.memory, count)) ? fail(s, in - 4, Fault::too_much_memory) : in;
}

// The start of a sequence or map.
template <class S>
inline In open_collection(S& s, In in, In& end, bool delimited, const Limits& limits, uint32_t& count) {
  if (delimited) {
    const In body_end = open_body(s, in, end);
    // A Fast stream has claimed the count's word in any case.
    if (ZD_UNLIKELY(!body_end || (S::fast && left(in, body_end) < 4))) return nullptr;
    end = body_end;
  }
  return take_count(s, in, end, limits, count);
}

// A General stream has it compiled once.
template <Part Which>
ZD_NOINLINE In open_collection(General<Which>& s, In in, In& end, bool delimited, const Limits& limits,
                               uint32_t& count) {
  return open_collection<General<Which>>(s, in, end, delimited, limits, count);
}

template <class S> inline Out put_count(S& s, Out out, Out end, bool delimited, size_t count, uint32_t bound) {
  if (!s.counting && ZD_UNLIKELY(count > (bound ? bound : UINT32_MAX))) refuse(s, out, Fault::over_bound);
  if (delimited) out = put(s, out, end, uint32_t{0});
  return put(s, out, end, static_cast<uint32_t>(count));
}

}  // namespace zerodds::codec

#endif
