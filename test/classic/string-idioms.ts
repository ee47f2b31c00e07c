/** Idioms of the OMG C++ mapping's chapters on strings and wide strings, against `port.idl`. */
export const STRING_IDIOMS = [
  {
    name: "an_adopted_buffer_stays",
    body: `char* p = CORBA::string_alloc(400); Ship s; s.name = p; strcpy(p, "a"); P(strlen(s.name)); s.name[(CORBA::ULong)0] = 'b';
      P(p); P(s.name.in() == p); P((char*)s.name == p); P(s.name.inout() == p);`,
    prints: "1 b 1 1 1",
  },
  {
    name: "an_adopted_element_stays_when_its_sequence_grows",
    body: `Names n; n.length(1); char* p = CORBA::string_alloc(600); n[0] = p; n.length(300); memset(p, 'x', 600); p[600] = 0; P(strlen(n[0]));`,
    prints: "600",
  },
  {
    name: "a_null_stays_null",
    body: `Ship s; s.name = (char*)0; P(s.name.in() == 0); s.alias = (const char*)0; Ship t = s; t = s; P(t.alias.in() == 0);
      CORBA::String_var v = s.name; P((const char*)v == 0); P(!v); P(v == 0 ? 1 : 0); v = (const char*)"a"; P(v != 0 ? 1 : 0);`,
    prints: "1 1 1 1 1 1",
  },
  {
    name: "retn_hands_the_text_over",
    body: `CORBA::String_var v = (const char*)"abc"; const char* before = v.in(); char* p = v._retn(); P(p == before); P(v.in() == 0);
      P(v._retn() == 0); CORBA::string_free(p);`,
    prints: "1 1 1",
  },
  {
    name: "inout_may_replace_the_text",
    declarations: `void grow(char*& s) { char* t = CORBA::string_alloc(700); strcpy(t, s); strcat(t, "+"); CORBA::string_free(s); s = t; }`,
    body: `Ship s; s.name = (const char*)"a"; grow(s.name.inout()); grow(s.name.inout()); P(strlen(s.name)); memset(s.name.inout(), 'x', 700);
      s.name.inout()[700] = 0; Ship t = s; P(strlen(t.name)); Names n; n.length(1); n[0] = (const char*)"e"; grow(n[0].inout()); P(n[0].in());`,
    prints: "3 700 e+",
  },
  {
    name: "string_out_takes_each_holder",
    declarations: `void copy(CORBA::String_out o) { P(o.ptr() == 0); o = (const char*)"c"; } void pass(Name_out o) { copy(o); }`,
    body: `char* p = (char*)1; pass(p); Name_var v = p; pass(v); Ship s; s.name = (const char*)"old"; pass(s.name); pass(v.out()); P(v.in()); P(s.name.in());`,
    prints: "1 1 1 1 c c",
  },
  {
    name: "a_typedef_is_a_pointer_and_a_member_is_not",
    declarations: `Alias make() { return CORBA::string_dup("m"); } size_t size(const char* s) { return strlen(s); }`,
    body: `Alias a = make(); P(sizeof a == sizeof(char*)); Ship s; s.alias = a; P(s.alias.in() == a); s.crew[1] = make(); P(size(s.crew[1]));
      Alias_var v = make(); Code c = CORBA::string_dup("c"); Code_var w = c; P(size(v) + size(w)); P(size(s.name)); v = BASE; P(v.in());`,
    prints: "1 1 1 2 0 home",
  },
  {
    name: "copies_are_deep",
    body: `CORBA::String_var a = (const char*)"a", b = a; Ship s; s.name = a; s.alias = s.name; Names n; n.length(2); n[0] = s.name; n[1] = n[0];
      b = n[1]; a[(CORBA::ULong)0] = 'z'; P(b.in()); P(s.alias.in()); P(n[1].in() != n[0].in());`,
    prints: "a a 1",
  },
  {
    name: "writing_shortens_a_string",
    body: `Ship s; s.name = (const char*)"a,b"; P(strtok(s.name, ",")); Ship t = s; P(t.name.in()); P(strlen(t.name)); P(*s.name); P(s.name + 2);`,
    prints: "a a 1 a b",
  },
  {
    name: "indexing_a_null_throws",
    body: `CORBA::String_var v = (char*)0; try { P(v[(CORBA::ULong)0]); } catch (...) { P("throws"); }`,
    prints: "throws",
  },
  {
    name: "wide_strings_do_the_same",
    declarations: `void fill(WideName_out o) { o = CORBA::wstring_dup(L"wide"); }`,
    body: `WideName_var v; fill(v); P(wcslen(v)); WideName p = CORBA::wstring_alloc(500); v = p; wcscpy(p, L"ab"); P(wcslen(v)); P((int)v[(CORBA::ULong)1]);
      WideNames n; n.length(1); P(wcslen(n[0])); n[0] = v; CORBA::wstring_free(v._retn()); P(wcslen(n[0].in()));`,
    prints: "4 2 98 0 2",
  },
  {
    name: "a_string_equals_its_own_buffer_unread",
    body: `char* p = new char[2]; p[0] = p[1] = 'x'; CORBA::String_var v = p; P(v == p); P((const char*)p == v); P(v != p);`,
    prints: "1 1 0",
  },
  {
    name: "what_was_read_outlives_retn",
    body: `CORBA::String_var v = (const char*)"ab"; const char* p = v.in(); P(strlen(v)); char* q = v._retn(); P(p); CORBA::string_free(q);
      Ship s; q = s.name._retn(); P(strlen(q)); CORBA::string_free(q); CORBA::String_member& m = s.name; m = (const char*)"m"; P(m.in());`,
    prints: "2 ab 0 m",
  },
  {
    name: "the_c_library_takes_a_member",
    body: `Ship s; s.name = "12,b"; P(atoi(s.name)); *strchr(s.name, ',') = 0; Ship t = s; P(strlen(t.name)); P(strstr(t.name, "12") == t.name);
      for (char* p = t.name + 2; p > t.name;) P(*--p); std::vector<const char*> all; all.push_back(t.name); P(all[0]);`,
    prints: "12 2 1 2 1 12",
  },
];
