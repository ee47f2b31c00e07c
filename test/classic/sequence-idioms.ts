/** Idioms of the OMG C++ mapping's chapters on sequences and arrays, against `port.idl`. */
export const SEQUENCE_IDIOMS = [
  {
    name: "a_loan_is_written_through_and_left_whole",
    body: `CORBA::Long b[4] = {1, 2, 3, 4}; { Longs s(4, 3, b); P(s.release()); s[0] = 9; s.length(1); s.length(4); P(s[3]); P(s.get_buffer(true) == 0); } P(b[0]); P(b[2]);`,
    prints: "0 4 1 9 3",
  },
  {
    name: "growing_ends_a_loan",
    body: `Ship b[1]; b[0].name = (const char*)"a"; Fleet f(1, 1, b, false); f.length(2); P(f.release()); f[0].name = (const char*)"b"; P(b[0].name.in());`,
    prints: "1 a",
  },
  {
    name: "a_loaned_temporary_is_copied",
    body: `Ship s; std::vector<Longs> all; { CORBA::Long b[2] = {1, 2}; s.depths = Longs(2, 2, b); all.push_back(Longs(2, 2, b)); b[0] = 7; }
      P(s.depths[0]); P(s.depths.release()); P(all[0][0]);`,
    prints: "1 1 1",
  },
  {
    name: "assignment_fills_a_loan",
    declarations: `Longs make() { Longs s; s.length(2); s[0] = 5; s[1] = 6; return s; }`,
    body: `CORBA::Long b[3] = {1, 2, 3}; Longs s(3, 3, b); s = make(); P(b[0]); P(b[2]); P(s.length()); P(s.release());`,
    prints: "5 3 2 0",
  },
  {
    name: "an_adopted_buffer_is_freed",
    body: `Ship* b = Fleet::allocbuf(3); b[2].name = (const char*)"c"; Fleet f(3, 1, b, true); f.length(3); P(f.get_buffer() == b); P(f[2].name.in());
      f.replace(2, 2, Fleet::allocbuf(2), true); P(f.maximum()); Longs s(2, 0, new CORBA::Long[2], true); P(Longs::allocbuf(0) == 0); Longs::freebuf(0);`,
    prints: "1 c 2 1",
  },
  {
    name: "an_orphan_moves_to_another_sequence",
    body: `Longs a(5), b; a.length(2); a[1] = 4; CORBA::ULong max = a.maximum(); b.replace(max, 2, a.get_buffer(true), true); P(a.maximum()); P(b[1]);
      P(a.get_buffer() == 0); a.length(1); P(a.release());`,
    prints: "0 4 1 1",
  },
  {
    name: "a_length_over_the_maximum_throws",
    body: `CORBA::Long b[2]; try { Longs s(2, 3, b); P("made"); } catch (...) { P("throws"); }`,
    prints: "throws",
  },
  {
    name: "elements_stay_within_the_maximum",
    body: `Longs s(9); s.length(1); CORBA::Long* p = &s[0]; s.length(9); P(p == &s[0]); Longs t; t.length(3); s = t; P(p == &s[0]); P(s.maximum());
      Many m; m.length(1); p = &m[0]; m.length(5000); P(p == &m[0]);`,
    prints: "1 1 9 1",
  },
  {
    name: "a_bounded_sequence_has_its_own_forms",
    body: `CORBA::Long* b = Four::allocbuf(); b[3] = 8; Four f(2, b, true); P(f.maximum()); f.length(4); P(f[3]); Four g = f; P(g.maximum());
      b = f.get_buffer(true); P(f.maximum()); P(f.length()); g.replace(1, b, true); P(g.length()); const Four h; P(h.get_buffer() != 0);
      Four::freebuf(Four::allocbuf(1)); Trio t; t.length(3); try { t.length(4); } catch (...) { P(t.length()); }`,
    prints: "4 8 4 4 0 1 1 3",
  },
  {
    name: "a_member_keeps_its_bound",
    body: `Ship s; Ship t = s; s = t; P(t.four.maximum()); Ship::_ends_seq e; P(e.maximum()); s.ends = e; Fleet f; f.length(1); f.length(9); P(f[0].four.maximum());`,
    prints: "4 2 4",
  },
  {
    name: "a_const_index_is_checked",
    body: `Longs s(4); s.length(1); const Longs& c = s; Longs_var v = new Longs(s); try { P(c[1]); } catch (...) { P("throws"); } try { P(v[1]); } catch (...) { P("throws"); }`,
    prints: "throws throws",
  },
  {
    name: "sequences_nest",
    body: `Table t; t.length(2); t[1].length(2); t[1][1] = 3; Table u = t; t[1][1] = 4; u.length(50); P(u[1][1]); Tree r; r.children.length(1);
      r.children[0].children.length(2); r.children[0].children[1].value = 6; Tree s = r; P(s.children[0].children[1].value);
      Flags f; f.length(2); f[1] = true; CORBA::Boolean* b = f.get_buffer(); P(b[1]);`,
    prints: "3 6 1",
  },
  {
    name: "new_strings_are_empty",
    body: `Names n; n.length(2); n[1] = (const char*)"b"; n.length(1); n.length(2); P(strlen(n[1])); Names_var v = new Names(n); v[0] = (const char*)"a"; P(v[0].in());`,
    prints: "0 a",
  },
  {
    name: "a_sequence_var_is_passed_every_way",
    declarations: `CORBA::ULong in(const Longs& s) { return s.length(); } void inout(Longs& s) { s.length(3); }
      void out(Depths_out o) { P(o.ptr() == 0); o = new Longs; o->length(2); o[1] = 7; } Longs* make() { Depths_var v; out(v); return v._retn(); }`,
    body: `Longs::_var_type v = make(); P(in(v)); inout(v); P(in(v.in())); P(v[1]); out(v.out()); Longs* p; out(p); Longs_var w = p; w = v; w[1] = 0; P(v[1]);
      Longs_var none, copy = none; P(copy.operator->() == 0); Four_var f = new Four; P(f->maximum());`,
    prints: "1 2 3 7 1 1 7 1 4",
  },
  {
    name: "the_orb_has_sequences",
    declarations: `void out(CORBA::OctetSeq_out o) { o = new CORBA::OctetSeq(3); }`,
    body: `CORBA::OctetSeq_var v; out(v); P(v->maximum()); CORBA::StringSeq_var s = new CORBA::StringSeq; CORBA::WStringSeq w; CORBA::ULongLongSeq u; CORBA::BooleanSeq b;`,
    prints: "3",
  },
  {
    name: "arrays_are_elements",
    body: `Rows r; r.length(2); r[1][2] = 5; Rows s = r; s.length(40); P(s[1][2]); Row_copy(s[0], r[1]); P(s[0][2]); Row* b = Rows::allocbuf(2); b[0][0] = 1;
      Rows t(2, 1, b, true); P(t[0][0]);`,
    prints: "5 5 1",
  },
  {
    name: "a_fixed_length_array_is_passed_out_in_place",
    declarations: `void out(Matrix_out m) { m[1][2] = 4; } CORBA::Long in(const Matrix m) { return m[1][2]; }`,
    body: `Matrix m; out(m); Matrix_var v = Matrix_alloc(); out(v); out(v.out()); P(in(v)); P(in(v.in())); Matrix_var w = v; w[(CORBA::ULong)1][2] = 0; P(in(v));
      Matrix_slice* s = v._retn(); Matrix_copy(w, s); Matrix_free(s); P(in(w.inout())); Matrix_free(0); Ship t; Ship::_draught_slice* d = t.draught; P(sizeof *d);`,
    prints: "4 4 4 4 4",
  },
  {
    name: "another_array_is_passed_out_by_pointer",
    declarations: `void out(Couple_out o) { o = Couple_alloc(); o[(CORBA::ULong)1] = (const char*)"b"; } void raw(Convoy_slice*& s) { s = Convoy_alloc(); }`,
    body: `Couple_var v; out(v); out(v); Couple_slice* p; out(p); v = p; Couple c; Couple_copy(c, v); P(c[1].in()); P(strlen(c[0])); Convoy_var w; raw(w.out());
      w[(CORBA::ULong)1].name = c[1]; Convoy_var x; x = w; P(x[(CORBA::ULong)1].name.in());`,
    prints: "b 0 b",
  },
  {
    name: "every_copy_keeps_the_maximum",
    body: `CORBA::Long b[5] = {1, 2}; std::vector<Longs> all; all.push_back(Longs(5, 2, b)); P(all[0].maximum()); Longs_var v = new Longs(9); Longs_var w = v; P(w->maximum());`,
    prints: "5 9",
  },
  {
    name: "a_null_buffer_ends_a_loan",
    body: `CORBA::Long b[2] = {1, 2}; Longs s(2, 2, b); s.replace(0, 0, 0); P(s.release()); s.length(1); s[0] = 5; P(s.release()); P(b[0]);`,
    prints: "0 1 1",
  },
];
