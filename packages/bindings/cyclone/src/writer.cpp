#include "endpoint.hpp"

namespace zerodds::cyclone {

UntypedWriter::UntypedWriter(const Participant& participant, const std::string& topic, const Qos& qos,
                             const type_support::Codec& codec, const type_support::Discovery& discovery)
    : Endpoint(true, participant, topic, qos, codec, discovery) {}

// Encodes before Cyclone is entered, so that a WireError passes through no C code.
void UntypedWriter::send(const void* sample, InstanceState state) {
  MessageRef message = state_->messages->encode(state_->sertype, state == Alive ? SDK_DATA : SDK_KEY, sample);
  // The bits of RTPS's status info.
  message->statusinfo = state == Disposed ? 1 : state == NoWriters ? 2 : 0;
  message->timestamp.v = dds_time();
  const dds_return_t result = dds_forwardcdr(state_->entity, message.release());
  if (result == DDS_RETCODE_TIMEOUT) {
    throw Error(
        "a sample of the topic \"" + state_->topic_name +
        "\" was not sent, because a reader has stopped acknowledging: write it again, or raise Qos::max_blocking_ms");
  }
  checked(result, "write");
}

void UntypedWriter::flush() { dds_write_flush(state_->entity); }

bool UntypedWriter::wait_for_acknowledgments(long timeout_ms) {
  flush();
  const dds_return_t result = dds_wait_for_acks(state_->entity, duration_of(timeout_ms));
  return result != DDS_RETCODE_TIMEOUT && checked(result, "wait for acknowledgments") == DDS_RETCODE_OK;
}

}  // namespace zerodds::cyclone
