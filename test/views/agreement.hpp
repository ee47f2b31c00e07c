// A view and a native sample must accept the same bytes, and then hold the same value.
#ifndef ZD_TEST_VIEWS_AGREEMENT_HPP
#define ZD_TEST_VIEWS_AGREEMENT_HPP
#include <algorithm>

#include "harness.hpp"

// A program that replaces operator new counts here.
inline size_t allocation_count = 0;

// It has no spare capacity, so a read past its end is one that the sanitizer sees.
template <class T> Bytes payload_of(const Bytes& body, Form form) {
  using namespace zerodds::codec;
  Bytes payload(encapsulation_size + body.size());
  payload[1] = representation_id(is_xcdr2(form.encoding), Support<T>::extensibility());
  if (!form.big_endian) payload[1] |= little_endian_bit;
  std::copy(body.begin(), body.end(), payload.begin() + encapsulation_size);
  return payload;
}

template <class T> bool try_decode(T& sample, const Bytes& payload, Form form) {
  return zerodds::wire::try_deserialize_into(sample, payload.data(), payload.size(), form.dialect).ok();
}

// Empty for a sample that cannot be sent, as when an external member was missing from its payload.
template <class T> Bytes encoded_if_possible(const T& sample, Form form) {
  return Support<T>::try_serialized_size(sample, form.encoding, form.dialect) ? encoded(sample, form) : Bytes();
}

// Values are compared as bytes, because a NaN differs from itself. Gives whether the bytes were accepted.
template <class View> bool expect_view_agrees(const Bytes& bytes, Form form) {
  using Native = typename View::_zd_native;
  const Bytes payload = payload_of<View>(bytes, form);
  Native native;
  const bool accepted = try_decode(native, payload, form);
  // It still points into payloads that are gone, so a part that is not read anew is a use after free.
  View& view = used_target<View>();
  const size_t allocations_before = allocation_count;
  const bool view_accepted = try_decode(view, payload, form);
  const bool allocated = allocation_count != allocations_before;
  expect(!allocated, "the view allocates on", to_hex(bytes));
  expect(view_accepted == accepted, "only one of view and native fails on", to_hex(bytes));
  if (!accepted || !view_accepted) return false;
  const Native converted = view;
  for (Form again : {form, form.encoding == Encoding::PlainCdr1 ? xcdr2_be : xcdr1_le}) {
    const Bytes expected = encoded_if_possible(native, again);
    expect(encoded_if_possible(converted, again) == expected, "the view converts to another value from", to_hex(bytes));
    expect(encoded_if_possible(view, again) == expected, "the view is serialized as another value from", to_hex(bytes));
  }
  return true;
}

// Goes through all of a view whose payload was changed after the check, as shared memory might be.
template <class View> void visit_after_change(const Bytes& bytes, Form form) {
  Bytes payload = payload_of<View>(bytes, form);
  View view;
  if (!try_decode(view, payload, form)) return;
  const Bytes changed = mutated(payload);
  std::copy_n(changed.begin(), std::min(changed.size(), payload.size()), payload.begin());
  Bytes out;
  zerodds::wire::try_serialize(view, out);
}

template <class View> void expect_mutants_agree(const Bytes& bytes, Form form, int count) {
  for (int i = 0; i < count; ++i) {
    expect_view_agrees<View>(mutated(bytes), form);
    visit_after_change<View>(bytes, form);
  }
}
#endif
