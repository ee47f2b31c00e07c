// The generated list of a struct's members, and the part of it that is the key.
#ifndef ZERODDS_CODEC_FIELDS_HPP
#define ZERODDS_CODEC_FIELDS_HPP

#include <zerodds/codec/aggregate.hpp>

namespace zerodds::codec {

// A member is found by its offset, so that structs share code and a table of members is a constant. Every compiler
// gives the offset also in a derived struct, though some warn of it.
#define ZD_AT(member) decltype(_sample::member), __builtin_offsetof(_sample, member)
#define ZD_UNSENT(member) ZD_AT(member), no_id, Unsent<_sample, __builtin_offsetof(_sample, member)>, has_default
#ifdef __GNUC__
#define ZD_BEGIN_LAYOUTS _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Winvalid-offsetof\"")
#define ZD_END_LAYOUTS _Pragma("GCC diagnostic pop")
#else
#define ZD_BEGIN_LAYOUTS
#define ZD_END_LAYOUTS
#endif

template <class T, size_t Offset, uint32_t Id, class D, unsigned Flags = 0> struct Member {
  using Type = T;
  static constexpr size_t offset = Offset;
  static constexpr uint32_t id = Id;
  static constexpr bool is_sent = Id != no_id;
  static constexpr bool is_key = Flags & key, is_optional = Flags & optional, has_own_default = Flags & has_default;

  using Value = If<is_optional, External<D>, D>;
  using InOrder = If<is_optional, Optional<D, Id>, D>;
  using InMutable = If<is_optional, OptionalParameter<D, Id, (Flags & must_understand) != 0>,
                       If<is_sent, Parameter<D, Id, (Flags & must_understand) != 0>, D>>;
  template <class Other> using As = Member<T, Offset, Id, Other, Flags>;
};

template <class Base, class T, class... Own>
using Derived = typename Layout<Base>::template Members<T>::template With<Own...>;

template <class M, Extensibility Kind>
using Framed = If<Kind == Extensibility::Mutable, typename M::InMutable, typename M::InOrder>;

// `#pragma keylist T a.b` makes only some members of a nested struct count. `D` is set where the path goes on.
template <uint32_t Id, class D = void> struct KeyPart {};
template <class... Parts> struct KeyParts {};

template <class M, class Parts> struct Narrowed {
  static constexpr bool chosen = M::is_key;
  using Type = M;
};

template <class M, uint32_t Id, class D, class... Rest> struct Narrowed<M, KeyParts<KeyPart<Id, D>, Rest...>> {
  using Later = Narrowed<M, KeyParts<Rest...>>;
  static constexpr bool chosen = M::id == Id || (sizeof...(Rest) > 0 && Later::chosen);
  using Type = If<M::id == Id && !std::is_void_v<D>, typename M::template As<D>, typename Later::Type>;
};

template <size_t Count> struct Selection {
  size_t positions[Count + 1];
  size_t count;
};

// A struct's key members, or all its members if it has none.
template <class Members, class Parts, bool ById> struct KeyOf;

template <class... M, class Parts, bool ById> struct KeyOf<List<M...>, Parts, ById> {
  static constexpr bool chosen[] = {Narrowed<M, Parts>::chosen..., false};

  static constexpr bool exists() {
    for (bool is_key : chosen)
      if (is_key) return true;
    return false;
  }

  static constexpr Selection<sizeof...(M)> select() {
    constexpr uint32_t ids[] = {M::id..., no_id};
    const bool all = !exists();
    Selection<sizeof...(M)> selection{};
    for (size_t i = 0; i != sizeof...(M); ++i) {
      if (!(all || chosen[i]) || ids[i] == no_id) continue;
      size_t at = selection.count++;
      for (; ById && at > 0 && ids[selection.positions[at - 1]] > ids[i]; --at)
        selection.positions[at] = selection.positions[at - 1];
      selection.positions[at] = i;
    }
    return selection;
  }
};

template <class Key, class... M, class Parts, size_t... I>
List<typename Narrowed<Nth<Key::select().positions[I], M...>, Parts>::Type...> selected(List<M...>, Parts,
                                                                                        std::index_sequence<I...>);

template <class Members, class Parts, Part Which> struct MembersIn {
  using Key = KeyOf<Members, Parts, Which == Part::FlatKey>;
  using Type = decltype(selected<Key>(Members{}, Parts{}, std::make_index_sequence<Key::select().count>{}));
};

template <class Members, class Parts> struct MembersIn<Members, Parts, Part::Whole> { using Type = Members; };

}  // namespace zerodds::codec

#endif
