// Part of one_process.cpp: the forms in which a dispose is read and sent.

using zerodds::type_support::Codec;

template <class T> T key_in(std::vector<uint8_t> payload, Codec::KeyForm likely = Codec::WithHeaders) {
  T sample;
  using namespace zerodds::type_support;
  KeyPayload(codec_of<T>(), payload.data(), payload.size(), {}).read(&sample, likely).or_throw();
  return sample;
}

// Cyclone 0.10 sends the first of each two, and Cyclone 11 the second.
void key_forms(const Participant&) {
  CHECK(key_in<Keyed>({0, 9, 0, 0, 7, 0, 0, 0}).id == 7);
  CHECK(key_in<Keyed>({0, 9, 0, 0, 4, 0, 0, 0, 8, 0, 0, 0}).id == 8);
  CHECK(key_in<Spelled>({0, 9, 0, 0, 4, 0, 0, 0, 'a', 'b', 'c', 0}).name == "abc");
  CHECK(key_in<Spelled>({0, 9, 0, 0, 8, 0, 0, 0, 4, 0, 0, 0, 'a', 'b', 'c', 0}).name == "abc");
  const std::vector<uint8_t> either{0, 9, 0, 0, 8, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0};
  CHECK(key_in<Labelled>(either, Codec::FlatById).id == 8 && key_in<Labelled>(either).id == 1);
  CHECK(key_in<Spelled>({0, 9, 0, 0, 8, 0, 0, 0, 4, 0, 0, 0, 'a', 'b', 'c', 0}, Codec::FlatById).name == "abc");
  CHECK(key_in<Keyed>({0, 9, 0, 0, 4, 0, 0, 0, 8, 0, 0, 0}, Codec::FlatById).id == 8);
  CHECK(key_in<Keyed>({0, 9, 0, 0, 0, 0, 0, 0}).id == 0);
  CHECK_THROWS(zerodds::wire::WireError, "truncated", key_in<Keyed>({0, 9, 0, 0, 4, 0}));
}

// Whether a writer's dispose is a whole sample, which is the one form in which Fast DDS finds the key.
bool disposes_by_sample(const Participant& participant, const char* name, const Qos& qos) {
  const dds_entity_t topic = create_topic<Spelled>(participant.handle(), name, nullptr, nullptr, qos);
  const dds_entity_t reader = dds_create_reader(participant.handle(), topic, nullptr, nullptr);
  const Spelled sample;
  Writer<Spelled>(participant, name).write(sample);
  ddsi_serdata* message;
  dds_sample_info_t info;
  if (dds_takecdr(reader, &message, 1, &info, DDS_ANY_STATE) != 1) abort();
  ddsi_serdata* notice = ddsi_serdata_from_sample(message->type, SDK_KEY, &sample);
  const bool is_sample = notice->kind == SDK_DATA;
  ddsi_serdata_unref(notice), ddsi_serdata_unref(message);
  return is_sample;
}

void disposes_for_fast_dds(const Participant& participant) {
  Qos qos = qos_with(Reliable, TransientLocal, 1);
  CHECK(!disposes_by_sample(participant, "a", qos));
  qos.dialect = Qos::FastCdr1;
  CHECK(disposes_by_sample(participant, "b", qos));

  Writer<Keyed> writer(participant, "c", qos);
  writer.write(keyed(4, 9));
  writer.dispose(keyed(4, 9));
  Keyed key;
  SampleInfo info;
  CHECK(Reader<Keyed>(participant, "c", qos).take(key, info) && !info.has_data && info.state == Disposed &&
        key.id == 4);
}
