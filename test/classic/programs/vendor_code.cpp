// What code for uDDS and RTI Connext does, and what the classic types do beyond the OMG's mapping. It is C++03.
#include <check.hpp>
#include <string>
#include <zerodds/dds_names.hpp>

#include "depot.hpp"

using namespace depot;

void sample_functions() {
  Parcel* parcel = ParcelTypeSupport::create_data();
  Parcel copy;
  DDS_Long loan[2] = {1, 2};
  parcel->label = "first";
  parcel->sizes[1].height = 9;
  CHECK(parcel->weights.loan_contiguous(loan, 2, 2));
  CHECK(ParcelTypeSupport::copy_data(&copy, parcel) == DDS_RETCODE_OK && copy == *parcel);
  CHECK(copy.weights.has_ownership() && ParcelTypeSupport::copy_data(&copy, 0) != 0);
  CHECK(ParcelTypeSupport::finalize_data(parcel) == 0 && parcel->weights.has_ownership() && loan[1] == 2);
  CHECK(ParcelTypeSupport::initialize_data(&copy) == 0 && copy == *parcel && copy.sizes[1].height == 3);
  CHECK(ParcelTypeSupport::delete_data(parcel) == 0);

  ParcelSeq all;
  CHECK(all.maximum(4) && all.maximum() == 4 && all.length(2) && all.get_contiguous_buffer() == &all[0]);
}

void loans() {
  DDS_Long buffer[4] = {1, 2, 3, 4};
  DDS_LongSeq list, other;
  CHECK(!list.unloan() && !list.loan_contiguous(buffer, 5, 4) && list.loan_contiguous(buffer, 2, 4));
  CHECK(!list.loan_contiguous(buffer, 1, 4) && !list.maximum(9) && !list.ensure_length(5, 5));
  CHECK(list.ensure_length(4, 9) && list.get_contiguous_buffer() == buffer && list[3] == 4);
  other = list;
  CHECK(!other.loan_contiguous(buffer, 1, 4) && list.unloan() && list.maximum() == 0 && other[3] == 4);
}

void strings_as_pointers() {
  Parcel parcel;
  DDS_String_free(parcel.label);
  parcel.label = DDS_String_dup("dup");
  CORBA::string_free(parcel.label);
  CORBA::string_free(parcel.label);
  CHECK(parcel.label == static_cast<char*>(0) && parcel == Parcel());
  parcel.label = DDS_String_alloc(2);
  strcpy(parcel.label, "ab");
  parcel.label = static_cast<char*>(parcel.label);
  CHECK(parcel.label == "ab");
  CORBA::string_free(parcel.note);
  parcel.note = "";
  CHECK(strlen(strcpy(parcel.note, std::string(600, 'x').c_str())) == 600);
}

void zeros_inside_a_string() {
  const std::string text("ab\0cd", 5);
  CORBA::String_var held = text;
  CHECK(strlen(held) == 2 && held.length() == 5 && CORBA::String_var(held) == text && held != "ab");
  held[0] = 'x';
  CHECK(held == "xb");
}

void strings_are_ordered_by_content() {
  CORBA::String_var texts[2] = {CORBA::string_dup("b"), CORBA::string_dup("a")};
  CORBA::String_var copy = texts[0];
  CHECK(texts[1] < texts[0] && texts[0] > texts[1] && copy <= texts[0] && copy >= texts[0]);
}

void adopted_members_stay_in_a_growing_sequence() {
  ParcelSeq all;
  all.length(1);
  char* label = CORBA::string_alloc(900);
  char* owner = CORBA::string_alloc(900);
  all[0].label = label;
  all[0].owner = owner;
  all.length(40);
  CHECK(all[0].label.in() == label && all[0].owner.value().in() == owner);
}

void optionals() {
  Parcel parcel;
  const long zero = parcel.weights.length();
  parcel.count = 0;
  parcel.serial = zero;
  CHECK(parcel.count == 0 && parcel.count != 1 && parcel.serial.value() == 0 && parcel.shared == 0);
  CHECK(parcel.serial == zero && parcel.serial != zero + 1 && 0 == parcel.count && 1 != parcel.count);
  parcel.owner = "me";
  parcel.owner = zerodds::classic::Optional<CORBA::String_var>("you");
  CHECK(strlen(strcpy(parcel.owner.value(), std::string(600, 'x').c_str())) == 600);
  parcel.owner = static_cast<const char*>(0);
  CHECK(!parcel.owner.has_value());
#if __cplusplus >= 201103L
  parcel.count = nullptr;
  CHECK(parcel.count == nullptr && parcel.serial != nullptr);
#endif
}

void lengthen(CORBA::LongSeq& list, CORBA::ULong length) { list.length(length); }

void bounds() {
  Parcel parcel;
  CHECK_THROWS(std::exception, "bound", lengthen(parcel.readings, 5001))
  CHECK_THROWS(std::exception, "bound", parcel.readings.ensure_length(5001, 5001))
  parcel.weights.length(5001);
  CHECK_THROWS(std::exception, "bound", parcel.readings = parcel.weights)
  CHECK(parcel.readings.length() == 0 && parcel.readings.ensure_length(2, 9000) && !parcel.readings.set_maximum(5001));
  parcel.weights = parcel.readings;
  CHECK(parcel.weights == parcel.readings && parcel.weights.length(6000));

  // A huge bound costs nothing until the whole buffer is asked for.
  zerodds::classic::BoundedSequence<double, 4000000000u> huge;
  CHECK(huge.length(3) && huge.maximum() == 4000000000u);
  zerodds::classic::BoundedSequence<double, 200000> large;
  large.length(2);
  large[1] = 1;
  large.get_buffer()[199999] = 2;
  large[0] = 3;
  CHECK(large.length(200000) && large[0] == 3 && large[1] == 1 && large[199999] == 2);
}

void labels() {
  Slot slot;
  const Size* const place = &slot.size();
  slot.size(Size(), 2);
  slot.size(slot.size());
  CHECK(&slot.size() == place);
  CHECK_THROWS(std::exception, "label", slot.number(1, 2))
  CHECK_THROWS(std::exception, "label", slot.text("a", 3))
  CHECK(slot._d() == 2 && slot.size().height == 3);
  slot.text(std::string("other"), 70);
  CHECK(slot._d() == 70 && strcmp(slot.text(), "other") == 0);
}

int main() {
  sample_functions();
  loans();
  strings_as_pointers();
  zeros_inside_a_string();
  strings_are_ordered_by_content();
  adopted_members_stay_in_a_growing_sequence();
  optionals();
  bounds();
  labels();
  return failures();
}
