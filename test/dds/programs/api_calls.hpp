// Part of api.cpp: Cyclone's calls on samples, between endpoints of one process, where delivery is immediate.

Text text(const char* name, int value) {
  Text sample;
  sample.name = name;
  sample.value = value;
  return sample;
}

const char* const long_name = "a name that is too long to be kept inside a string";

struct Local {
  Local(dds_entity_t participant, const char* name) : topic(must(create_topic<Text>(participant, name))) {
    dds_qos_t* qos = lossless_qos();
    reader = must(dds_create_reader(participant, topic, qos, 0));
    writer = must(dds_create_writer(participant, topic, qos, 0));
    dds_delete_qos(qos);
  }

  void write(const char* name, int value) const {
    const Text sample = text(name, value);
    must(dds_write(writer, &sample));
  }

  dds_entity_t topic, reader, writer;
};

const Text& as_text(const void* sample) { return *static_cast<const Text*>(sample); }

void reading_and_loans(dds_entity_t participant) {
  const Local local(participant, "loans");
  for (int value = 0; value < 3; value++) local.write(long_name, value);
  Text own[2];
  void* owned[] = {&own[0], &own[1]};
  dds_sample_info_t infos[8];
  for (int again = 0; again < 3; again++)
    CHECK(dds_read(local.reader, owned, infos, 2, 2) == 2 && own[0] == text(long_name, 0) && own[1].value == 1);

  void *first[8] = {0}, *second[8] = {0};
  CHECK(dds_read(local.reader, first, infos, 8, 1) == 1 && dds_read(local.reader, second, infos, 8, 8) == 3);
  CHECK(as_text(first[0]) == text(long_name, 0) && as_text(second[2]) == text(long_name, 2));
  CHECK(dds_return_loan(local.reader, second, 3) == 0 && dds_return_loan(local.reader, first, 1) == 0);
  CHECK(dds_take(local.reader, first, infos, 8, 8) == 3 && as_text(first[1]) == text(long_name, 1));
  CHECK(dds_return_loan(local.reader, first, 3) == 0 && dds_take(local.reader, first, infos, 8, 8) == 0);

  const Text key = text(long_name, 5);
  CHECK(dds_dispose(local.writer, &key) == 0 && dds_take(local.reader, first, infos, 8, 8) == 1);
  CHECK(!infos[0].valid_data && as_text(first[0]) == text(long_name, 0) &&
        dds_return_loan(local.reader, first, 1) == 0);
#if DDS_VERSION_MAJOR > 0
  void* lent = 0;
  must(dds_request_loan(local.writer, &lent));
  *static_cast<Text*>(lent) = key;
  CHECK(dds_write(local.writer, lent) == 0 && dds_take(local.reader, owned, infos, 2, 2) == 1 && own[0] == key);
#endif
}

void instance_calls(dds_entity_t participant) {
  const Local local(participant, "instances");
  const Text one = text("one", 1), two = text(long_name, 2);
  dds_instance_handle_t registered = 0;
  must(dds_register_instance(local.writer, &registered, &two));
  local.write("one", 1), local.write(long_name, 2);
  CHECK(dds_lookup_instance(local.reader, &two) == registered && dds_lookup_instance(local.writer, &one) != registered);

  Text sample = one;
  void* into = &sample;
  dds_sample_info_t info;
  CHECK(dds_instance_get_key(local.reader, registered, &sample) == 0 && sample == text(long_name, 0));
  CHECK(dds_take_instance(local.reader, &into, &info, 1, 1, registered) == 1 && sample == two);
  CHECK(dds_dispose_ih(local.writer, registered) == 0 &&
        dds_take_instance(local.reader, &into, &info, 1, 1, registered) == 1);
  CHECK(info.instance_state == DDS_IST_NOT_ALIVE_DISPOSED && sample == text(long_name, 0));
  CHECK(dds_unregister_instance(local.writer, &one) == 0 && dds_take(local.reader, &into, &info, 1, 1) == 1);
  CHECK(info.instance_state == DDS_IST_NOT_ALIVE_NO_WRITERS && sample == one);
  CHECK(dds_writedispose(local.writer, &one) == 0 && dds_take(local.reader, &into, &info, 1, 1) == 1);
  CHECK(info.valid_data && info.instance_state == DDS_IST_NOT_ALIVE_DISPOSED && sample == one);
}

bool is_even(const void* sample, void*) { return as_text(sample).value % 2 == 0; }
bool is_large(const void* sample) { return as_text(sample).value > 2; }

void filters(dds_entity_t participant) {
  const Local filtered(participant, "filters"), other(participant, "filters");
  must(dds_set_topic_filter_and_arg(filtered.topic, is_even, 0));
  const dds_entity_t query = must(dds_create_querycondition(filtered.reader, DDS_ANY_STATE, is_large));
  for (int value = 1; value <= 5; value++) other.write(long_name, value);
  Text own[2];
  void* owned[] = {&own[0], &own[1]};
  dds_sample_info_t infos[2];
  CHECK(dds_take(query, owned, infos, 2, 2) == 1 && own[0] == text(long_name, 4));
  CHECK(dds_take(filtered.reader, owned, infos, 2, 2) == 1 && own[0] == text(long_name, 2));
}

void count_data(dds_entity_t reader, void* total) {
  Text sample;
  void* into = &sample;
  for (dds_sample_info_t info; dds_take(reader, &into, &info, 1, 1) > 0;) *static_cast<int*>(total) += sample.value;
}

void partition_deadline_and_listener(const Participant& participant) {
  const dds_entity_t parent = participant.handle(), topic = must(create_topic<Text>(parent, "policies"));
  int total = 0;
  dds_listener_t* listener = dds_create_listener(&total);
  dds_lset_data_available(listener, count_data);
  dds_qos_t* qos = dds_create_qos();
  dds_qset_partition1(qos, "deck");
  dds_qset_deadline(qos, DDS_MSECS(20));
  const dds_entity_t reader = must(dds_create_reader(parent, topic, qos, listener));
  const dds_entity_t writer = must(dds_create_writer(parent, topic, qos, 0));
  Writer<Text> outside(participant, "policies");
  outside.write(text("outside", 100));
  const Text sample = text("inside", 7);
  CHECK(dds_write(writer, &sample) == 0 && total == 7);
  CHECK(outside.matched() == 0);

  const dds_entity_t waitset = must(dds_create_waitset(parent));
  must(dds_set_status_mask(reader, DDS_REQUESTED_DEADLINE_MISSED_STATUS));
  must(dds_waitset_attach(waitset, reader, 0));
  CHECK(dds_waitset_wait(waitset, 0, 0, DDS_MSECS(patience)) == 1);
  must(dds_delete(reader));

  Reader<Text> simple(participant, "policies");
  must(dds_set_listener(simple.handle(), listener));
  outside.write(text("outside", 100));
  CHECK(total == 107 && dds_get_participant(outside.handle()) == parent);
  must(dds_set_listener(simple.handle(), 0));
  dds_delete_listener(listener);
  dds_delete_qos(qos);
}

void check_calls(const Participant& participant) {
  reading_and_loans(participant.handle());
  instance_calls(participant.handle());
  filters(participant.handle());
  partition_deadline_and_listener(participant);
  CHECK(create_topic<Text>(participant.handle(), "no spaces") == DDS_RETCODE_BAD_PARAMETER);
}
