/** Idioms of the OMG C++ mapping's chapters on structs, unions, enums, typedefs and `fixed`, against `port.idl`. */
export const AGGREGATE_IDIOMS = [
  {
    name: "a_fixed_length_struct_is_passed_out_by_reference",
    declarations: `void out(Where_out p) { p.x = 1; p.y = 2; } Point make() { Point_var v; out(v); return v._retn(); } CORBA::Long in(const Point& p) { return p.y; }`,
    body: `Point p; out(p); Point_var v; out(v.out()); P(in(v)); Where_var w = make(); P(w->x); Point q = w._retn(); P(q.y); Point_var u; u->x = 5; w = u; u->x = 6; P(w.in().x);
      w = new Point(p); w = v._retn(); Point& r = w; P(r.y); P(in(w._retn()));`,
    prints: "2 1 2 5 2 2",
  },
  {
    name: "another_struct_is_passed_out_by_pointer",
    declarations: `void out(Vessel_out o) { o = new Ship; o->name = (const char*)"a"; } void pass(Ship_out o) { out(o); } void inout(Ship& s) { s.at.x = 3; }`,
    body: `Ship_var v; pass(v); pass(v); inout(v); inout(v.inout()); Ship* p = 0; pass(p); Vessel_var w = p; w = v; v->at.x = 0; P(w->at.x); Ship copy = w; P(copy.name.in());
      const Ship_var c = w._retn(); P(c->at.x); const Ship& r = c; P(r.at.x); w = w; v = v; P(v->name.in());`,
    prints: "3 a 3 3 a",
  },
  {
    name: "scalars_are_passed_out_by_reference",
    declarations: `void out(Tide_out t, Water_out w, CORBA::Double_out d, CORBA::Boolean_out b) { t = FLOOD; w = SLACK; d = 1.5; b = true; }`,
    body: `Tide t; Water w; CORBA::Double d; CORBA::Boolean b; out(t, w, d, b); P(t + w); P(d); P(sizeof t);`,
    prints: "3 1.5 4",
  },
  {
    name: "a_nested_struct_has_helpers",
    declarations: `void out(Outer::Inner_out o) { o = new Outer::Inner; o->text = (const char*)"in"; }`,
    body: `Outer::Inner_var v; out(v); Outer o; o.part = v; P(o.part.text.in());`,
    prints: "in",
  },
  {
    name: "structs_live_in_containers",
    body: `std::vector<Ship> all(3); all[0].name = (const char*)"a"; all[2].four.length(2); std::swap(all[0], all[2]); all.resize(99); all.erase(all.begin() + 1);
      P(all[1].name.in()); P(all[0].four.length()); P(strlen(all[0].name)); P(all[1].four.maximum());`,
    prints: "a 2 0 4",
  },
  {
    name: "a_union_adopts_a_plain_pointer",
    body: `Cargo c; char* p = CORBA::string_alloc(500); c.name(p); strcpy(p, "late"); P(c.name()); P(c.name() == p); Ship s; s.name = (const char*)"member"; c.name(s.name);
      Cargo d = c; c.name("literal"); P(d.name()); const Cargo& r = c; std::string text = r.name(); P(text); CORBA::String_var v = c.name(); P(v.in() != c.name());`,
    prints: "late 1 member literal 1",
  },
  {
    name: "default_selects_no_case",
    body: `Cargo c; c.name("a"); c._default(); P(c._d()); Cargo d = c; P(d._d()); Level l; l._default(); P(l._d() != 1 && l._d() != 2); l._d(9); P(l._d());`,
    prints: "2 2 1 9",
  },
  {
    name: "union_cases_of_each_kind",
    body: `Signal s; s.wide(L"ab"); s._d('b'); Signal t = s; P(t._d()); P(wcslen(t.wide())); Row_var v = Row_alloc(); v[(CORBA::ULong)2] = 7; s.row(v); t.row(s.row());
      const Row_slice* r = t.row(); P(r[2]); Signal::_list_seq l; l.length(1); s.list(l); s.list().length(3); P(s.list().length()); Point p; p.x = p.y = 1; s.at(p); s.at().y = 2;
      s._d('z'); t = s; P(t._d()); P(t.at().y);`,
    prints: "b 2 7 3 z 2",
  },
  {
    name: "unions_are_passed_out",
    declarations: `void fixed(Level_out l) { l.real(2.5); } void variable(Cargo_out c) { c = new Cargo; c->ship(Ship()); c->ship().name = (const char*)"s"; }`,
    body: `Level l; fixed(l); Level_var v; fixed(v); P(v->real()); Cargo_var c; variable(c); Cargo::_var_type d = c; P(d->ship().name.in());`,
    prints: "2.5 s",
  },
  {
    name: "decimals_are_exact",
    body: `CORBA::Fixed a("1.10"), b(2), c("-0.25"); P(a + b == CORBA::Fixed("3.1")); P(a * c == CORBA::Fixed("-0.275")); P(b / c == CORBA::Fixed(-8)); P(a - b < c);
      P((b / CORBA::Fixed(3)).round(2) == CORBA::Fixed("0.67")); P(c.round(1) == CORBA::Fixed("-0.3")); P(c.truncate(1) == CORBA::Fixed("-0.2")); P(a.fixed_digits()); P(a.fixed_scale());
      ++b; b *= b; P((CORBA::LongLong)b); P((CORBA::LongDouble)-c); P(!(a - a)); P(b-- > b);`,
    prints: "1 1 1 1 1 1 1 2 1 9 0.25 1 1",
  },
  {
    name: "a_decimal_member_keeps_its_scale",
    body: `Bill b; b.price = CORBA::Fixed("1.239"); P(b.price == CORBA::Fixed("1.23")); b.price += FEE; P((CORBA::LongDouble)b.price); b.items.length(1); b.items[0] = b.price;
      Bill c = b; P(c.items[0] == b.price); try { b.price = CORBA::Fixed(123456); P("fits"); } catch (...) { P("throws"); }`,
    prints: "1 13.73 1 throws",
  },
  {
    name: "retn_of_a_fixed_length_struct_is_a_copy",
    declarations: `Point_var make() { Point_var v; v->x = v->y = 3; return v; }`,
    body: `const Point& kept = make()._retn(); P(kept.x); Point_var v = make(), w; const Point& copy = v._retn(); v->x = 4; P(copy.x); P(v._retn().x);
      Point& place = w; w = v; P(place.x);`,
    prints: "3 3 4 4",
  },
];
