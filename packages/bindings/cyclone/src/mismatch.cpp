// Why a peer on the same topic does not match.
#include "endpoint.hpp"

#include <dds/ddsrt/log.h>

namespace zerodds::cyclone {
namespace {

std::string explain_policy(uint32_t policy, const Endpoint::State& endpoint) {
  switch (policy) {
    case DDS_TYPE_CONSISTENCY_ENFORCEMENT_QOS_POLICY_ID:
      return std::string("its type is not compatible with ") + endpoint.messages->facts.name +
             "; compare the IDL with zdidl compat, and mind that idlc's default extensibility is final";
    case DDS_DATA_REPRESENTATION_QOS_POLICY_ID:
      if (!endpoint.writes) return "it writes neither XCDR1 nor XCDR2";
      return endpoint.messages->format.version == classic::Xcdr2
                 ? "it does not take XCDR2; set Qos::representation to Xcdr1"
                 : "it does not take XCDR1; set Qos::representation to Xcdr2";
    case DDS_RELIABILITY_QOS_POLICY_ID:
      return "the reader is reliable and the writer is best-effort; give both the same reliability";
    case DDS_DURABILITY_QOS_POLICY_ID:
      return "the reader asks for more durability than the writer offers; give both the same durability";
    default:
      return "its QoS policy number " + std::to_string(policy) +
             " is incompatible with the default; leave that policy unset";
  }
}

std::string refusal_of(const Endpoint::State& endpoint) {
  const auto explain = [&](auto status, auto get) {
    checked(get(endpoint.entity, &status), "read a status");
    return status.total_count > 0 ? explain_policy(status.last_policy_id, endpoint) : "";
  };
  return endpoint.writes
             ? explain(dds_offered_incompatible_qos_status_t{}, dds_get_offered_incompatible_qos_status)
             : explain(dds_requested_incompatible_qos_status_t{}, dds_get_requested_incompatible_qos_status);
}

bool is_matched(dds_instance_handle_t peer, const Endpoint::State& endpoint) {
  const auto find = endpoint.writes ? dds_get_matched_subscription_data : dds_get_matched_publication_data;
  dds_builtintopic_endpoint_t* match = find(endpoint.entity, peer);
  if (match) dds_builtintopic_free_endpoint(match);
  return match != nullptr;
}

// The two differences over which Cyclone passes a peer by without a word.
std::string difference_from(dds_builtintopic_endpoint_t& peer, const Endpoint::State& endpoint) {
  const type_support::Codec::Facts& facts = endpoint.messages->facts;
  // RTPS gives the kind of an endpoint in the last byte of its GUID.
  constexpr uint8_t keyed_writer = 0x02, keyed_reader = 0x07;
  const bool keyed = (peer.key.v[15] & 0x3F) == (endpoint.writes ? keyed_reader : keyed_writer);
  if (keyed != facts.keyed)
    return std::string("its type has ") + (keyed ? "a key, and " : "no key, and ") + facts.name +
           (keyed ? " has none" : " has one");

  const dds_typeinfo_t* information = nullptr;
  dds_builtintopic_get_endpoint_type_info(&peer, &information);
  const bool by_name = !information || !endpoint.has_type_information;
  if (!by_name || strcmp(peer.type_name, facts.name) == 0) return "";
  return std::string("its type is named ") + peer.type_name + ", and not " + facts.name;
}

std::string difference_of(Endpoint::State& endpoint) {
  const dds_entity_t topic = endpoint.writes ? DDS_BUILTIN_TOPIC_DCPSSUBSCRIPTION : DDS_BUILTIN_TOPIC_DCPSPUBLICATION;
  const Entity peers(dds_create_reader(endpoint.membership->participant(), topic, nullptr, nullptr),
                     "read discovery data");
  for (;;) {
    void* sample = nullptr;
    dds_sample_info_t info;
    if (checked(dds_take(peers, &sample, &info, 1, 1), "read discovery data") == 0) return endpoint.difference;
    auto& peer = *static_cast<dds_builtintopic_endpoint_t*>(sample);
    const std::string found =
        info.valid_data && peer.topic_name == endpoint.topic_name ? difference_from(peer, endpoint) : "";
    // A peer in this process shows no type information, and yet may have matched by it.
    if (!found.empty() && !is_matched(info.instance_handle, endpoint))
      endpoint.difference = found + "; give both the same IDL";
    dds_return_loan(peers, &sample, 1);
  }
}

std::string mismatch_of(Endpoint::State& endpoint, bool searches) {
  std::string cause = refusal_of(endpoint);
  if (cause.empty()) cause = searches ? difference_of(endpoint) : endpoint.difference;
  if (cause.empty()) return cause;
  return std::string(endpoint.writes ? "a reader" : "a writer") + " of the topic \"" + endpoint.topic_name +
         "\" does not match: " + cause;
}

}  // namespace

std::string Endpoint::mismatch() const {
  std::lock_guard lock(state_->mismatch_mutex);
  return mismatch_of(*state_, true);
}

void Endpoint::report_mismatch() const {
  State& endpoint = *state_;
  std::lock_guard lock(endpoint.mismatch_mutex);
  // A search goes through every endpoint of the domain, which one that is at work should not pay for.
  const std::string mismatch = mismatch_of(endpoint, matched() == 0);
  if (mismatch == endpoint.reported) return;
  endpoint.reported = mismatch;
  dds_log(DDS_LC_WARNING, __FILE__, __LINE__, __func__, "%s\n", mismatch.c_str());
}

}  // namespace zerodds::cyclone
