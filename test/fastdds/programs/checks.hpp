// What of TopicType needs no peer.
#ifndef ZD_TEST_CHECKS_HPP
#define ZD_TEST_CHECKS_HPP

#include <fastdds/dds/core/LoanableSequence.hpp>

#include <zerodds/fastdds.hpp>

#include "check.hpp"
#include "fast_link.hpp"
#include "local.hpp"
#include "packet_checks.hpp"
#include "samples.hpp"

using zerodds::fastdds::TopicType;
using Payload = zerodds::fastdds::Payloads::Payload;

// Fast DDS's calls, by one name in every version.
#if FASTDDS_VERSION_MAJOR >= 3
const bool is_version_3 = true;
template <class T> bool encode(T& sample, Payload& payload) {
  return TopicType<T>().serialize(&sample, payload, fast::XCDR_DATA_REPRESENTATION);
}
template <class T> bool decode(Payload& payload, T& sample) { return TopicType<T>().deserialize(payload, &sample); }
template <class T> bool compute_key(T& sample, fast::InstanceHandle_t& handle, bool force_md5) {
  return TopicType<T>().compute_key(&sample, handle, force_md5);
}
#else
const bool is_version_3 = false;
template <class T> bool encode(T& sample, Payload& payload) { return TopicType<T>().serialize(&sample, &payload); }
template <class T> bool decode(Payload& payload, T& sample) { return TopicType<T>().deserialize(&payload, &sample); }
template <class T> bool compute_key(T& sample, fast::InstanceHandle_t& handle, bool force_md5) {
  return TopicType<T>().getKey(&sample, &handle, force_md5);
}
#endif

// In hex, or empty if the sample has none.
template <class T> std::string handle_of(T sample, bool force_md5 = false) {
  fast::InstanceHandle_t handle;
  if (!compute_key(sample, handle, force_md5)) return "";
  char hex[33];
  for (size_t i = 0; i < 16; i++) snprintf(hex + 2 * i, 3, "%02x", handle.value[i]);
  return hex;
}

inline void check_handles() {
  CHECK(handle_of(instances<ours::Pair>()[0]) ==
        (is_version_3 ? "00040000000000000000000900000000" : "00040000000000000000000000000009"));
  CHECK(handle_of(instances<ours::Coded>()[0]) == "00000003616200000000000000000000");
  // The MD5s are those of the same bytes, by Python's hashlib.
  CHECK(handle_of(instances<ours::Coded>()[0], true) == "186594b7205d08ac2ff8e1ac47fb4b2a");
  CHECK(handle_of(instances<ours::Named>()[0]) == "186594b7205d08ac2ff8e1ac47fb4b2a");
  ours::Named named;
  named.name = std::string(1000, 'n').c_str();
  CHECK(handle_of(named) == "a0819a52491a01fb35f5b8e17ed52c03");
  CHECK(handle_of(ours::Modern()) == "");
}

inline void check_failures() {
  Payload payload(64), tiny(8);
  ours::Coded coded;
  coded.code = "over the bound";
  CHECK(!encode(coded, payload));
  CHECK(handle_of(coded) == "");

  ours::Named named = instances<ours::Named>()[0];
  CHECK(!encode(named, tiny));
  CHECK(encode(named, payload) && decode(payload, named));
  payload.length -= 4;
  CHECK(!decode(payload, named));
  // The failure leaves no mark on the sample.
  named.name = "ab";
  fast::InstanceHandle_t handle;
  CHECK(compute_key(named, handle, false) && handle.value[0] == 0x18);
}

inline void check_versions() {
  const uint8_t plain_xcdr1 = 0, delimited_xcdr2 = 8, byte_order = 1;
  Payload payload(64);
  ours::Bulk bulk;
  CHECK(encode(bulk, payload) && (payload.data[1] & ~byte_order) == plain_xcdr1);
  CHECK(TopicType<ours::Bulk>::writer_qos().representation().m_value.empty());
  ours::Modern modern;
  CHECK(encode(modern, payload) && (payload.data[1] & ~byte_order) == delimited_xcdr2);
  CHECK(TopicType<ours::Modern>::writer_qos().representation().m_value.at(0) == fast::XCDR2_DATA_REPRESENTATION);
}

template <class T> FastLink loop(FastSession& session, TopicType<T>* type, const char* name, const LinkQos& qos) {
  return FastLink(session, session.topic(name, fast::TypeSupport(type)), qos);
}

inline void check_loans_and_instances(FastSession& session) {
  FastLink link = loop(session, new TopicType<ours::Named>(), "named", LinkQos());
  ours::Named sent = instances<ours::Named>()[0], key;
  const fast::InstanceHandle_t instance = link.writer->register_instance(&sent);
  CHECK(is_ok(link.writer->get_key_value(&key, instance)) && key == sent);

  link.write(sent);
  fast::LoanableSequence<ours::Named> samples;
  fast::SampleInfoSeq infos;
  await("a loan", [&] { return is_ok(link.reader->take_instance(samples, infos, 1, instance)); });
  CHECK(!samples.has_ownership() && samples[0] == sent);
  link.reader->return_loan(samples, infos);
}

inline ours::Bulk bulk_of(size_t size) {
  ours::Bulk bulk;
  for (size_t i = 0; i < size; i++) append(bulk.bytes, static_cast<uint8_t>(i % 251));
  return bulk;
}

inline void check_large_samples(FastSession& session) {
  FastLink link = loop(session, new TopicType<ours::Bulk>(), "large", LinkQos());
  ours::Bulk sent = bulk_of(100000), received;
  link.write(sent);
  Taken<FastLink::Handle> taken;
  await("a large sample", [&] { return link.take(received, taken); });
  CHECK(received == sent);
}

inline void check_size_limit(const Arguments& arguments) {
  FastSession session(arguments.domain, loopback());
  zerodds::fastdds::Settings settings;
  settings.max_payload_size = 1008;
  FastLink link = loop(session, new TopicType<ours::Bulk>(settings), "limited", LinkQos());
  ours::Bulk largest = bulk_of(1000), too_large = bulk_of(1100);
  CHECK(is_ok(link.writer->write(&largest, fast::HANDLE_NIL)));
  CHECK(!is_ok(link.writer->write(&too_large, fast::HANDLE_NIL)));
}

inline void run_checks(const Arguments& arguments, FastSession& session) {
  check_handles();
  check_failures();
  check_versions();
  check_loans_and_instances(session);
  check_large_samples(session);
  check_size_limit(arguments);
  check_packets();
  fast::Log::Flush();
}

#endif
