// The payload of a dispose or an unregister. Cyclone DDS 0.10 sends the key flat and in the order of the member ids,
// XTypes and Cyclone 11 keep the members' headers and order, and the encapsulation header is the same for both. C++03.
#ifndef ZERODDS_KEY_PAYLOAD_HPP
#define ZERODDS_KEY_PAYLOAD_HPP

#include <zerodds/type_support.hpp>

namespace zerodds {
namespace type_support {

// Our own writers tell the form in the first byte of the encapsulation's options, which other readers ignore.
enum KeyMark { key_mark_offset = 2, FlatKeyMark = 'F', KeyWithHeadersMark = 'H', WholeSampleMark = 'D' };

class KeyPayload {
public:
  KeyPayload(const Codec& codec, const uint8_t* payload, size_t size, const classic::CodecOptions& options)
      : codec_(&codec), payload_(payload), size_(size), format_(classic::Xcdr1, false, options) {
    if (size < header_size) return;
    if (payload[1] >= first_xcdr2_id) format_.version = classic::Xcdr2;
    format_.big_endian = payload[1] % 2 == 0;
  }

  // Sets the key members of `sample`. `likely` decides only where the bytes are a whole key in both forms.
  wire::WireResult read(void* sample, Codec::KeyForm likely = Codec::WithHeaders) const {
    if (size_ < header_size) return codec_->read(sample, payload_, size_, format_);
    switch (payload_[key_mark_offset]) {
      case WholeSampleMark:
        return codec_->read(sample, payload_, size_, format_);
      case FlatKeyMark:
        return read_as(Codec::FlatById, sample);
      case KeyWithHeadersMark:
        return read_as(Codec::WithHeaders, sample);
      default:
        return read_unmarked(sample, likely);
    }
  }

private:
  enum { header_size = 4, word = 4, first_xcdr2_id = 6, first_delimited_id = 8, first_mutable_xcdr2_id = 10 };

  size_t body_size() const { return size_ - header_size; }
  bool fills_body(size_t size) const { return size <= body_size() && body_size() - size < word; }

  wire::WireResult read_as(Codec::KeyForm form, void* sample) const {
    return codec_->read_key(sample, payload_ + header_size, body_size(), format_, form);
  }

  wire::WireResult read_unmarked(void* sample, Codec::KeyForm likely) const {
    if (payload_[1] >= first_delimited_id) return read_delimited(sample, likely);
    const wire::WireResult first = read_as(likely, sample);
    return !first.fault && is_all_of_the_body(sample, likely) ? first : read_otherwise(sample, likely, first);
  }

  // A flat key may start like a DHEADER, but then lacks a word for its members. That passes only where a string's
  // terminator is taken for a length of 0: (8, "") also reads as (1, ""), whose own bytes are more.
  wire::WireResult read_delimited(void* sample, Codec::KeyForm likely) const {
    if (body_size() < word || !fills_body(size_t(first_word()) + word)) return read_as(Codec::FlatById, sample);
    const wire::WireResult first = read_as(Codec::WithHeaders, sample);
    const bool may_be_flat = likely == Codec::FlatById && payload_[1] < first_mutable_xcdr2_id;
    if (!first.fault && !(may_be_flat && size_as(Codec::WithHeaders, sample) > body_size())) return first;
    return read_otherwise(sample, Codec::WithHeaders, first);
  }

  // Goes back to the form that was tried, if only that can be read.
  wire::WireResult read_otherwise(void* sample, Codec::KeyForm tried, const wire::WireResult& first) const {
    const wire::WireResult second = read_as(tried == Codec::WithHeaders ? Codec::FlatById : Codec::WithHeaders, sample);
    return second.fault && !first.fault ? read_as(tried, sample) : second;
  }

  size_t size_as(Codec::KeyForm form, const void* sample) const {
    return codec_->write_key(sample, ZD_NULL, 0, format_, form).size;
  }

  bool is_all_of_the_body(const void* sample, Codec::KeyForm form) const {
    const bool is_parameter_list = payload_[1] / 2 == 1;
    return (is_parameter_list && form == Codec::WithHeaders) || fills_body(size_as(form, sample));
  }

  uint32_t first_word() const {
    uint32_t value = 0;
    for (int i = 0; i < word; ++i) value = value << 8 | payload_[header_size + (format_.big_endian ? i : word - 1 - i)];
    return value;
  }

  const Codec* codec_;
  const uint8_t* payload_;
  size_t size_;
  classic::Format format_;
};

}  // namespace type_support
}  // namespace zerodds

#endif
