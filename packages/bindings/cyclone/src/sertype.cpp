// The operations by which Cyclone 0.10 handles our messages. Its own codec is never in the path.
//
// Samples enter and leave as messages (dds_forwardcdr, dds_takecdr), so the operations on application samples stay
// unset. That also keeps these topics off Cyclone's shared memory, which needs them.
#include "message.hpp"

#include <dds/ddsi/q_radmin.h>
#include <dds/ddsrt/heap.h>

namespace zerodds::cyclone {
namespace {

struct Sertype : ddsi_sertype {
  std::shared_ptr<MessageType> messages;
  type_support::Discovery discovery;
};

const Sertype& ours(const ddsi_sertype* type) { return *static_cast<const Sertype*>(type); }
const Message& ours(const ddsi_serdata* message) { return *static_cast<const Message*>(message); }

// No exception may reach Cyclone. It drops a sample for which it gets no message, and goes on.
template <class Decode> ddsi_serdata* received(const ddsi_sertype* type, Decode decode) noexcept {
  MessageType& messages = *ours(type).messages;
  try {
    return decode(messages).release();
  } catch (const std::exception& error) {
    messages.note_drop(error.what());
    return nullptr;
  }
}

// By the vendor in the packet's RTPS header. Cyclone sends the key itself with every notice.
bool is_from_cyclone(const nn_rdata* fragment) {
  const uint8_t* vendor = NN_RMSG_PAYLOADOFF(fragment->rmsg, 6);
  return vendor[0] == 1 && vendor[1] == 16;
}

const uint8_t* bytes_of(const nn_rdata* fragment) {
  return NN_RMSG_PAYLOADOFF(fragment->rmsg, NN_RDATA_PAYLOAD_OFF(fragment));
}

// The payload in one piece: where it lies, if it came so. Fragments are in order, and may overlap.
const uint8_t* joined(const nn_rdata* fragment, size_t size) {
  if (fragment->maxp1 >= size) return bytes_of(fragment);
  thread_local Buffer buffer;
  uint8_t* payload = buffer.reserve(size);
  size_t filled = 0;
  for (; fragment && fragment->min <= filled; fragment = fragment->nextfrag) {
    const size_t end = std::min<size_t>(fragment->maxp1, size);
    if (end <= filled) continue;
    memcpy(payload + filled, bytes_of(fragment) + (filled - fragment->min), end - filled);
    filled = end;
  }
  if (filled < size) throw Error("a fragment of the sample is missing");
  return payload;
}

void set_incoming(ddsi_serdata_ops& ops) {
  ops.from_ser = [](const ddsi_sertype* type, ddsi_serdata_kind kind, const nn_rdata* fragments, size_t size) {
    return received(type, [&](MessageType& messages) {
      const uint8_t* payload = joined(fragments, size);
      MessageRef message = messages.decode(type, kind, payload, size);
      if (messages.facts.keyed && !is_from_cyclone(fragments)) messages.remember_key(*message, payload);
      return message;
    });
  };
  // From a writer in this process, always in one piece.
  ops.from_ser_iov = [](const ddsi_sertype* type, ddsi_serdata_kind kind, ddsrt_msg_iovlen_t,
                        const ddsrt_iovec_t* piece, size_t) {
    const auto* payload = static_cast<const uint8_t*>(piece->iov_base);
    return received(type, [&](MessageType& messages) { return messages.decode(type, kind, payload, piece->iov_len); });
  };
  ops.from_keyhash = [](const ddsi_sertype* type, const ddsi_keyhash* hash) {
    KeyHash bytes;
    memcpy(bytes.data(), hash->value, bytes.size());
    return received(type, [&](MessageType& messages) { return messages.decode_key_hash(type, bytes); });
  };
}

void set_outgoing(ddsi_serdata_ops& ops) {
  ops.get_size = [](const ddsi_serdata* message) { return static_cast<uint32_t>(ours(message).size); };
  ops.to_ser = [](const ddsi_serdata* message, size_t offset, size_t size, void* out) {
    memcpy(out, ours(message).payload.data() + offset, size);
  };
  ops.to_ser_ref = [](const ddsi_serdata* message, size_t offset, size_t size, ddsrt_iovec_t* piece) {
    piece->iov_base = ours(message).payload.data() + offset;
    piece->iov_len = static_cast<ddsrt_iov_len_t>(size);
    return ddsi_serdata_ref(message);
  };
  ops.to_ser_unref = [](ddsi_serdata* message, const ddsrt_iovec_t*) { ddsi_serdata_unref(message); };
}

void set_keys(ddsi_serdata_ops& ops) {
  ops.eqkey = [](const ddsi_serdata* a, const ddsi_serdata* b) { return ours(a).key == ours(b).key; };
  ops.to_untyped = [](const ddsi_serdata* message) noexcept -> ddsi_serdata* {
    auto* bare = new Message();
    ddsi_serdata_init(bare, message->type, SDK_KEY);
    bare->type = nullptr;
    bare->hash = message->hash;
    bare->key = ours(message).key;
    return bare;
  };
  // As topic_type_support::key_hash(), by the type's longest key. Cyclone 0.10 goes by this key's size, but only
  // other vendors read the hash.
  ops.get_keyhash = [](const ddsi_serdata* message, ddsi_keyhash* hash, bool force_md5) {
    const KeyHash bytes = hash_of(ours(message).key, force_md5 || !ours(message).owner->facts.key_fits_hash);
    memcpy(hash->value, bytes.data(), bytes.size());
  };
}

ddsi_serdata_ops make_message_ops() {
  ddsi_serdata_ops ops{};
  set_incoming(ops);
  set_outgoing(ops);
  set_keys(ops);
  ops.free = [](ddsi_serdata* unused) noexcept {
    auto* message = static_cast<Message*>(unused);
    if (message->owner) message->owner->recycle(message);
    else delete message;
  };
  // For Cyclone's trace.
  ops.print = [](const ddsi_sertype*, const ddsi_serdata* message, char* text, size_t size) {
    return static_cast<size_t>(snprintf(text, size, "%zu bytes", ours(message).size));
  };
  return ops;
}

// Gives a new object, or null for an empty blob.
template <class Parsed>
Parsed* parsed(Parsed* (*parse)(const ddsi_sertype_cdr_data*), const uint8_t* blob, size_t size) {
  // Cyclone checks the bytes in place, and may write to them.
  std::vector<uint8_t> copy(blob, blob + size);
  const ddsi_sertype_cdr_data data{static_cast<uint32_t>(size), copy.data()};
  return size > 0 ? parse(&data) : nullptr;
}

ddsi_sertype_ops make_type_ops() {
  ddsi_sertype_ops ops{};
  ops.version = ddsi_sertype_v0;
  ops.free = [](ddsi_sertype* type) {
    ours(type).messages->close();
    ddsi_sertype_fini(type);
    delete &ours(type);
  };
  // Each endpoint has a type of its own, so that no two readers share a decoded sample.
  ops.equal = [](const ddsi_sertype* a, const ddsi_sertype* b) { return a == b; };
  ops.hash = [](const ddsi_sertype* type) {
    return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(type) / sizeof *type);
  };
  ops.type_info = [](const ddsi_sertype* type) noexcept {
    return parsed(ddsi_typeinfo_deser, ours(type).discovery.information, ours(type).discovery.information_size);
  };
  ops.type_map = [](const ddsi_sertype* type) noexcept {
    return parsed(ddsi_typemap_deser, ours(type).discovery.mapping, ours(type).discovery.mapping_size);
  };
  ops.type_id = [](const ddsi_sertype* type, ddsi_typeid_kind_t kind) -> ddsi_typeid_t* {
    ddsi_typeinfo_t* information = ddsi_sertype_typeinfo(type);
    if (!information) return nullptr;
    ddsi_typeid_t* id = ddsi_typeinfo_typeid(information, kind);
    ddsi_typeinfo_fini(information);
    ddsrt_free(information);
    return id;
  };
  return ops;
}

}  // namespace

Entity create_topic(dds_entity_t participant, const std::string& name, std::shared_ptr<MessageType> messages,
                    const type_support::Discovery& discovery, const ddsi_sertype*& sertype) {
  // Made at first use, since a static object of the program may hold an endpoint.
  static const ddsi_serdata_ops message_ops = make_message_ops();
  static const ddsi_sertype_ops type_ops = make_type_ops();
  const type_support::Codec::Facts& facts = messages->facts;
  ddsi_sertype* type = new Sertype{{}, messages, discovery};
  ddsi_sertype_init_flags(type, facts.name, &type_ops, &message_ops,
                          facts.keyed ? 0 : DDSI_SERTYPE_FLAG_TOPICKIND_NO_KEY);
  const dds_entity_t topic = dds_create_topic_sertype(participant, name.c_str(), &type, nullptr, nullptr, nullptr);
  if (topic < 0) ddsi_sertype_unref(type);
  if (topic == DDS_RETCODE_BAD_PARAMETER) {
    throw Error("Cyclone DDS refuses the topic \"" + name + "\" of " + facts.name +
                ": a name has only letters, digits, '_' and '/', and starts with neither a digit nor \"DCPS\"");
  }
  sertype = type;
  return Entity(topic, "create a topic");
}

}  // namespace zerodds::cyclone
