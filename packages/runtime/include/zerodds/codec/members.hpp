// What stands around a member's value: its presence, indirection, header and default.
#ifndef ZERODDS_CODEC_MEMBERS_HPP
#define ZERODDS_CODEC_MEMBERS_HPP

#include <utility>

#include <zerodds/codec/descriptor.hpp>
#include <zerodds/codec/headers.hpp>
#include <zerodds/native.hpp>

namespace zerodds::codec {

enum MemberFlags : unsigned { key = 1, optional = 2, must_understand = 4, has_default = 8 };

// The value that a member has in a new struct.
template <class Owner, size_t Offset> struct DefaultIn {
  template <class T> static void restore(void* member) {
    const void* its_default = reinterpret_cast<In>(&zerodds::pristine<Owner>()) + Offset;
    owner::copy_member(*static_cast<T*>(member), *static_cast<const T*>(its_default));
  }
};

// A `@non_serialized` member of the struct `Owner`. Reading gives it the value that a new struct has.
template <class Owner, size_t Offset> struct Unsent : Descriptor {
  template <int Version> static constexpr Shape shape{1, 0, true};
  template <class S, class T> static Out write(S&, Out out, Out, const T&) { return out; }
  template <class S, class T> static In read(S&, In in, In, T& value) {
    return DefaultIn<Owner, Offset>::template restore<T>(&value), in;
  }
};

// `@try_construct(USE_DEFAULT)`. The value gets its type's default; a struct then sees to a member's own `@default`.
template <class D> struct OrDefault : D {
  template <class S, class T> static In read(S& s, In in, In end, T& value) {
    if constexpr (S::fast) {
      return D::read(s, in, end, value);
    } else {
      const bool failed_before = std::exchange(s.attempt_failed, false);
      ++s.attempts;
      in = D::read(s, in, end, value);
      --s.attempts;
      if (std::exchange(s.attempt_failed, failed_before)) {
        D::reset(value);
        s.defaulted = &value;
      }
      return in;
    }
  }
};

// The value that a holder points to. Its shape says nothing of D, which may be the type that holds it.
template <class D> struct External : Descriptor {
  template <int Version> static constexpr Shape shape{1, 0, false};
  template <class S> static constexpr uint32_t length_code(const S& s) { return D::length_code(s); }
  template <class T> static void reset(T& holder) { Access<T>::clear(holder); }

  template <class S, class T> static inline Out write(S& s, Out out, Out end, const T& holder) {
    const auto* value = Access<T>::get(holder);
    if (ZD_UNLIKELY(!value)) refuse(s, out, Fault::null_external);
    return write_value<D>(s, out, end, *value);
  }

  template <class S, class T> static inline In read(S& s, In in, In end, T& holder) {
    if (ZD_UNLIKELY(!afford(s, charge_for(sizeof(typename Access<T>::Element), 1))))
      return fail(s, in, Fault::too_much_memory);
    return read_value<D>(s, in, end, Access<T>::renew(holder));
  }
};

// A value behind a member header. Only a Fast stream reads through this: it expects the members in order.
template <class D, uint32_t Id, bool MustUnderstand = false, bool AlwaysLength = false> struct Parameter : Descriptor {
  static constexpr uint32_t fast_code = AlwaysLength ? 4 : D::length_code(Fast<2>{});
  template <int Version> static constexpr size_t header_size = Version == 1 ? 12 : fast_code == 4 ? 8 : 4;
  template <int Version>
  static constexpr Shape shape{4, header_size<Version> + D::template shape<Version>.head,
                               D::template shape<Version>.fixed};

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& value) {
    const uint32_t code = !s.xcdr2 || AlwaysLength ? 4 : D::length_code(s);
    if (s.xcdr2) {
      out = put(s, out, end, Id | code << 28 | (MustUnderstand ? emheader_must_understand : 0));
      if (code == 4) out = put(s, out, end, uint32_t{0});
    } else {
      out = put_parameter_header(s, out, end, Id | (MustUnderstand ? extended_must_understand : 0));
    }
    const Realigned<S> realigned(s, out);
    const Out after = D::write(s, out, end, value);
    return code == 4 ? close_length(s, out, after) : after;
  }

  template <class S> static ZD_INLINE bool is_at(S& s, In in) {
    if constexpr (S::xcdr2) return (load<uint32_t>(s, in) & ~emheader_must_understand) == (Id | fast_code << 28);
    else return is_parameter_header(s, in, Id);
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& value) {
    if (ZD_UNLIKELY(!is_at(s, in))) return nullptr;
    in += header_size<S::version>;
    const Realigned<S> realigned(s, reinterpret_cast<uintptr_t>(in));
    const In after = D::read(s, in, end, value);
    if constexpr (S::xcdr2 && fast_code != 4) return after;
    if (ZD_UNLIKELY(!after)) return nullptr;
    const size_t stated = load<uint32_t>(s, in - 4), size = left(in, after);
    // Cyclone DDS rounds the length up in XCDR1.
    return stated == size || (!S::xcdr2 && stated == aligned(size, 4) && stated <= left(in, end)) ? after : nullptr;
  }
};

// An optional member of a mutable type, which is left out when absent.
template <class D, uint32_t Id, bool MustUnderstand> struct OptionalParameter : Descriptor {
  using Present = Parameter<External<D>, Id, MustUnderstand>;
  template <int Version> static constexpr Shape shape{1, 0, false};

  template <class S, class T> static inline Out write(S& s, Out out, Out end, const T& holder) {
    return Access<T>::get(holder) ? write_value<Present>(s, out, end, holder) : out;
  }

  template <class S, class T> static inline In read(S& s, In in, In end, T& holder) {
    const In header = require(s, in, end, 4, Present::template shape<S::version>.head);
    if (header && Present::is_at(s, header)) return Present::read(s, header, end, holder);
    Access<T>::clear(holder);
    return in;
  }
};

// An optional member of a final or appendable type.
template <class D, uint32_t Id> struct Optional : Descriptor {
  template <int Version> static constexpr Shape shape = Version == 1 ? Shape{4, 12, false} : Shape{1, 1, false};

  template <class S, class T> static inline Out write(S& s, Out out, Out end, const T& holder) {
    const bool present = Access<T>::get(holder);
    out = s.xcdr2 ? put(s, out, end, uint8_t{present}) : put_parameter_header(s, out, end, Id);
    if (!present) return out;
    const Realigned<S> realigned(s, out);
    Out after = External<D>::write(s, out, end, holder);
    if (s.xcdr2) return after;
    // A length of 0 would mean absent.
    if (after == out) after = zeros(s, reserve<1>(s, out, end, 1), 1);
    return close_length(s, out, after);
  }

  template <class S, class T> static inline In read(S& s, In in, In end, T& holder) {
    if (s.xcdr2) {
      const uint8_t present = take<uint8_t>(s, in, end);
      if (ZD_UNLIKELY(present > 1)) return fail(s, in - 1, Fault::bad_boolean);
      if (present) return External<D>::read(s, in, end, holder);
    } else if constexpr (S::fast) {
      if (ZD_UNLIKELY(!is_parameter_header(s, in, Id))) return nullptr;
      const uint32_t size = load<uint32_t>(s, in + 8);
      in += 12;
      if (size > 0) {
        const Realigned<S> realigned(s, reinterpret_cast<uintptr_t>(in));
        const In after = External<D>::read(s, in, end, holder);
        return after && left(in, after) == size ? after : nullptr;
      }
    } else {
      const Header header = read_header(s, in, end);
      if (header.id != Id) return fail(s, in, Fault::bad_member);
      in = header.end;
      if (header.value != in) {
        read_parameter(s, header, [&](In from, In to) { return External<D>::read(s, from, to, holder); });
        return in;
      }
    }
    Access<T>::clear(holder);
    return in;
  }
};

}  // namespace zerodds::codec

#endif
