// Part of one_process.cpp: prints why endpoints do not match.

template <class Read, class Written>
void print_mismatch(const Participant& participant, const char* topic, const Qos& reading, const Qos& writing) {
  Reader<Read> reader(participant, topic, reading);
  Writer<Written> writer(participant, topic, writing);
  CHECK(!writer.wait_for_match(0) && !writer.wait_for_match(0) && !writer.mismatch().empty());
  Read sample;
  CHECK(!reader.take(sample));
  puts(reader.mismatch().c_str());
}

template <class T = Keyed>
void print_policy(const Participant& participant, const char* topic, void (*set_policy)(dds_qos_t*)) {
  dds_qos_t* qos = dds_create_qos();
  set_policy(qos);
  dds_create_reader(participant.handle(), create_topic<T>(participant.handle(), topic), qos, nullptr);
  dds_delete_qos(qos);
  puts(Writer<T>(participant, topic).mismatch().c_str());
}

void mismatches(const Participant& participant) {
  print_mismatch<Keyed, Keyed>(participant, "a", Qos(), qos_with(BestEffort, Volatile, 1));
  print_mismatch<Keyed, Keyed>(participant, "b", qos_with(Reliable, TransientLocal, 1), Qos());
  print_mismatch<Keyed, Unkeyed>(participant, "c", Qos(), Qos());
  print_mismatch<Unkeyed, Tree>(participant, "d", Qos(), Qos());

  print_policy(participant, "f", [](dds_qos_t* qos) { dds_qset_partition1(qos, "deck"); });
  print_policy(participant, "g", [](dds_qos_t* qos) { dds_qset_deadline(qos, DDS_SECS(1)); });
  print_policy(participant, "h", [](dds_qos_t* qos) { dds_qset_ownership(qos, DDS_OWNERSHIP_EXCLUSIVE); });

  print_policy<Tree>(participant, "i", [](dds_qos_t* qos) {
    dds_qset_type_consistency(qos, DDS_TYPE_CONSISTENCY_ALLOW_TYPE_COERCION, true, true, false, false, true);
  });

  Reader<Renamed> reader(participant, "e");
  Writer<Keyed> writer(participant, "e");
  CHECK(writer.wait_for_match(0) && writer.mismatch().empty() && reader.mismatch().empty());
}
