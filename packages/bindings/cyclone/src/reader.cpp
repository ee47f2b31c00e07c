#include "endpoint.hpp"

namespace zerodds::cyclone {

// Messages that Cyclone has handed over, many in one call, and that the program has yet to take.
struct UntypedReader::Inbox {
  static constexpr uint32_t capacity = 64;

  ~Inbox() {
    while (next < count) ddsi_serdata_unref(messages[next++]);
  }

  bool refill(dds_entity_t reader) {
    count = static_cast<uint32_t>(checked(dds_takecdr(reader, messages, batch, infos, DDS_ANY_STATE), "take"));
    next = 0;
    return count > 0;
  }

  uint32_t batch, next = 0, count = 0;
  ddsi_serdata* messages[capacity];
  dds_sample_info_t infos[capacity];
  Entity waitset;
  dds_time_t next_report = 0;
};

namespace {

void describe(SampleInfo& info, const dds_sample_info_t& theirs) {
  info.has_data = theirs.valid_data;
  info.state = theirs.instance_state == DDS_IST_ALIVE                ? Alive
               : theirs.instance_state == DDS_IST_NOT_ALIVE_DISPOSED ? Disposed
                                                                     : NoWriters;
  info.instance = theirs.instance_handle;
  info.source_time_ns = theirs.source_timestamp;
}

}  // namespace

UntypedReader::UntypedReader(const Participant& participant, const std::string& topic, const Qos& qos,
                             const type_support::Codec& codec, const type_support::Discovery& discovery)
    : Endpoint(false, participant, topic, qos, codec, discovery) {
  auto inbox = std::make_unique<Inbox>();
  // With a limited history, a sample must stay with Cyclone, where a newer one can replace it.
  inbox->batch = qos.history == KeepAll ? Inbox::capacity : 1;
  const dds_entity_t has_data = checked(dds_create_readcondition(state_->entity, DDS_ANY_STATE), "create a condition");
  inbox->waitset = waitset_for(state_->membership->participant(), has_data);
  inbox_ = inbox.release();
}

UntypedReader::~UntypedReader() { delete inbox_; }

bool UntypedReader::receive(void* sample, SampleInfo* info, long timeout_ms) {
  Inbox& inbox = *inbox_;
  const MessageType& type = *state_->messages;
  for (dds_time_t deadline = 0;;) {
    if (inbox.next == inbox.count && !inbox.refill(state_->entity)) {
      if (deadline == 0) deadline = deadline_after(timeout_ms);
      // A program that never waits for a match still learns why nothing comes.
      const dds_time_t now = dds_time();
      if (now >= inbox.next_report) {
        report_mismatch();
        inbox.next_report = now + DDS_SECS(1);
      }
      if (now >= deadline) return false;
      wait_until(inbox.waitset, std::min(deadline, inbox.next_report));
      continue;
    }

    const dds_sample_info_t& details = inbox.infos[inbox.next];
    const MessageRef message(static_cast<Message*>(inbox.messages[inbox.next++]));
    if (!details.valid_data && !info) continue;
    if (details.valid_data) type.codec.hand_over(message->sample, sample);
    else type.restore_key(sample, message->key);
    if (info) describe(*info, details);
    return true;
  }
}

uint64_t UntypedReader::dropped() const { return state_->messages->dropped(); }

std::string UntypedReader::last_drop() const { return state_->messages->last_drop(); }

}  // namespace zerodds::cyclone
