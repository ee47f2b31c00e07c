// What writers and readers share: their settings, their creation, and matching.
#include "endpoint.hpp"

#include <zerodds/wire/encoding.hpp>

namespace zerodds::cyclone {
namespace {

classic::Format format_of(const Qos& qos, const type_support::Discovery& discovery) {
  const classic::XcdrVersion chosen = qos.representation == Xcdr1 ? classic::Xcdr1 : classic::Xcdr2;
  classic::Format format(qos.representation == Usual ? discovery.usual_version : chosen, codec::host_is_big_endian);
  format.fast_dds = qos.fast_dds;
  return format;
}

auto cyclone_qos(const Qos& qos, bool writes, classic::XcdrVersion version) {
  if (qos.history < 0) throw Error("Qos::history is a number of samples, or KeepAll");
  std::unique_ptr<dds_qos_t, void (*)(dds_qos_t*)> result(dds_create_qos(), dds_delete_qos);
  dds_qos_t* settings = result.get();
  dds_qset_reliability(settings, qos.reliability == Reliable ? DDS_RELIABILITY_RELIABLE : DDS_RELIABILITY_BEST_EFFORT,
                       duration_of(qos.max_blocking_ms));
  dds_qset_durability(settings, qos.durability == Volatile ? DDS_DURABILITY_VOLATILE : DDS_DURABILITY_TRANSIENT_LOCAL);
  const dds_history_kind_t history = qos.history == KeepAll ? DDS_HISTORY_KEEP_ALL : DDS_HISTORY_KEEP_LAST;
  const int depth = std::max(qos.history, 1);
  dds_qset_history(settings, history, depth);

  const dds_data_representation_id_t versions[] = {DDS_DATA_REPRESENTATION_XCDR1, DDS_DATA_REPRESENTATION_XCDR2};
  if (writes) {
    dds_qset_data_representation(settings, 1, &versions[version == classic::Xcdr2]);
    // This, and not the history, is what Cyclone keeps for readers that come late.
    dds_qset_durability_service(settings, 0, history, depth, DDS_LENGTH_UNLIMITED, DDS_LENGTH_UNLIMITED,
                                DDS_LENGTH_UNLIMITED);
    dds_qset_writer_data_lifecycle(settings, false);
  } else {
    dds_qset_data_representation(settings, 2, versions);
  }
  return result;
}

}  // namespace

Endpoint::Endpoint(bool writes, const Participant& participant, const std::string& topic, const Qos& qos,
                   const type_support::Codec& codec, const type_support::Discovery& discovery) {
  auto state = std::make_unique<State>();
  state->writes = writes;
  state->has_type_information = discovery.information_size > 0;
  state->topic_name = topic;
  state->messages = std::make_shared<MessageType>(codec, format_of(qos, discovery));
  state->membership = participant.state_->membership;

  const dds_entity_t parent = state->membership->participant();
  const auto settings = cyclone_qos(qos, writes, state->messages->format.version);
  state->topic = create_topic(parent, topic, state->messages, discovery, state->sertype);
  state->entity = writes ? Entity(dds_create_writer(parent, state->topic, settings.get(), nullptr), "create a writer")
                         : Entity(dds_create_reader(parent, state->topic, settings.get(), nullptr), "create a reader");
  checked(dds_set_status_mask(state->entity, writes ? DDS_PUBLICATION_MATCHED_STATUS : DDS_SUBSCRIPTION_MATCHED_STATUS),
          "watch for matches");
  state->match_waitset = waitset_for(parent, state->entity);
  state_ = state.release();
}

Endpoint::~Endpoint() { delete state_; }

unsigned Endpoint::matched() const {
  const auto list = state_->writes ? dds_get_matched_subscriptions : dds_get_matched_publications;
  return static_cast<unsigned>(checked(list(state_->entity, nullptr, 0), "count matches"));
}

bool Endpoint::wait_for_match(long timeout_ms, unsigned count) {
  const dds_time_t deadline = deadline_after(timeout_ms);
  for (;;) {
    uint32_t changes;
    checked(dds_take_status(state_->entity, &changes, 0), "read a status");
    const bool enough = matched() >= count;
    report_mismatch();
    if (enough || dds_time() >= deadline) return enough;
    // Not every mismatch raises a status, so a long wait looks for one now and then.
    wait_until(state_->match_waitset, std::min(deadline, dds_time() + DDS_SECS(1)));
  }
}

}  // namespace zerodds::cyclone
