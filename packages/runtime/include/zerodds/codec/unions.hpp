// Unions on the wire.
#ifndef ZERODDS_CODEC_UNIONS_HPP
#define ZERODDS_CODEC_UNIONS_HPP

#include <zerodds/cases.hpp>
#include <zerodds/codec/aggregate.hpp>

namespace zerodds::codec {

template <uint32_t Id, class D> struct Branch {
  static constexpr uint32_t id = Id;
  using Value = D;
};

template <class Native, class Branches = typename Layout<Native>::Branches> struct UnionBody;

template <class Native, class... B> struct UnionBody<Native, List<B...>> {
  using Discriminator = typename Layout<Native>::Discriminator;

  // As Cyclone DDS has it, each member of a mutable union has a length, and the discriminator is member 0.
  template <class D, uint32_t Id, bool Mutable> using Framed = If<Mutable, Parameter<D, Id, Id == 0, true>, D>;
  template <class S> static constexpr bool is_mutable = extensibility_in<Native, S::part> == Extensibility::Mutable;
  template <class S> static constexpr bool has_case = S::part == Part::Whole || !Layout<Native>::discriminator_is_key;
  template <class S, int I> using CaseOf = Framed<typename Nth<I, B...>::Value, Nth<I, B...>::id, is_mutable<S>>;

  template <class S, class T> static ZD_INLINE Out write(S& s, Out out, Out end, const T& sample) {
    out = Framed<Discriminator, 0, is_mutable<S>>::write(s, out, end, sample.__d);
    if constexpr (has_case<S>)
      with_case(sample, selected_case(sample), [&](auto index, const auto& value) {
        out = write_value<CaseOf<S, decltype(index)::value>>(s, out, end, value);
      });
    return out;
  }

  template <class S, class T> static ZD_INLINE In read(S& s, In in, In end, T& sample) {
    if constexpr (!S::fast) s.open_ended = false;
    if constexpr (is_mutable<S> && !S::fast) {
      return read_by_id(s, in, end, sample);
    } else {
      in = Framed<Discriminator, 0, is_mutable<S>>::read(s, in, end, sample.__d);
      if (ZD_UNLIKELY(!in)) return nullptr;
      int number = has_case<S> ? selected_case(sample) : -1;
      // The writer's version of the type had no case for this label.
      if (!S::fast && s.xcdr2 && extensibility_in<Native, S::part> == Extensibility::Appendable && in == end)
        number = -1;
      UnionAccess::cases(sample).keep(number);
      with_case(sample, number, [&](auto index, auto& value) {
        in = afford(s, charge_for(sizeof value, 1)) ? read_value<CaseOf<S, decltype(index)::value>>(s, in, end, value)
                                                    : fail(s, in, Fault::too_much_memory);
      });
      return in;
    }
  }

private:
  template <class Action> struct CaseVisitor {
    Action& action;
    template <int I, class T> ZD_INLINE void operator()(Index<I>, const char*, T& value, T&) {
      action(std::integral_constant<int, I>{}, value);
    }
  };

  template <class T, class Action> static ZD_INLINE void with_case(T& sample, int number, Action action) {
    CaseVisitor<Action> visitor{action};
    Description<Native>::branch(number, visitor, sample, sample);
  }

  template <class S, class T> static In read_by_id(S& s, In in, In end, T& sample) {
    constexpr uint32_t ids[] = {B::id..., no_id};
    bool has_label = false, has_value = false;
    in = read_parameters(s, in, end, [&](const Header& header) {
      if (!has_label) {
        if (header.id != 0) fail(s, header.value, Fault::bad_member);
        read_parameter(s, header, [&](In from, In to) { return Discriminator::read(s, from, to, sample.__d); });
        return has_label = true;
      }
      const int number = selected_case(sample);
      if (number < 0 || ids[number] != header.id) return false;
      UnionAccess::cases(sample).keep(number);
      with_case(sample, number, [&](auto index, auto& value) {
        if (!afford(s, charge_for(sizeof value, 1))) fail(s, header.value, Fault::too_much_memory);
        using D = typename Nth<decltype(index)::value, B...>::Value;
        read_parameter(s, header, [&](In from, In to) { return D::read(s, from, to, value); });
      });
      return has_value = true;
    });
    if (!has_label) fail(s, in, Fault::bad_member);
    if (!has_value) UnionAccess::cases(sample).clear();
    return in;
  }
};

template <class Native> struct Union : Descriptor {
  template <int Version> static constexpr Shape shape_for() {
    constexpr Extensibility kind = Layout<Native>::extensibility;
    using Body = UnionBody<Native>;
    constexpr Shape label =
        Body::template Framed<typename Body::Discriminator, 0, kind == Extensibility::Mutable>::template shape<Version>;
    return Version == 2 && kind != Extensibility::Final ? Shape{4, 4 + label.head, false}
                                                        : Shape{label.align, label.head, false};
  }

  template <int Version> static constexpr Shape shape = shape_for<Version>();

  template <class S, class T> static ZD_NOINLINE Out write(S& s, Out out, Out end, const T& sample) {
    out = FrameOf<Native, S>::open(s, out, end);
    return FrameOf<Native, S>::close(s, out, UnionBody<Native>::write(s, out, end, sample), end);
  }

  template <class S, class T> static ZD_NOINLINE In read(S& s, In in, In end, T& sample) {
    if (ZD_UNLIKELY(!(in = FrameOf<Native, S>::open(s, in, end)))) return nullptr;
    return FrameOf<Native, S>::close(s, in, UnionBody<Native>::read(s, in, end, sample), end);
  }
};

}  // namespace zerodds::codec

#endif
