// The classic column of the type table, and the typedef helpers. It is C++03.
#include <check.hpp>
#include <sstream>
#include <wchar.h>

#include "types.hpp"

using namespace demo;
using zerodds::classic::Optional;
using zerodds::classic::Sequence;
using zerodds::classic::Var;

template <class Expected, class T> bool has_type(T&) { return Same<Expected, T>::value; }

void numbers() {
  Numbers n;
  CHECK(has_type<CORBA::Int8>(n.i8) && has_type<CORBA::UInt8>(n.u8) && has_type<CORBA::Octet>(n.byte));
  CHECK(has_type<CORBA::Short>(n.i16) && has_type<CORBA::UShort>(n.u16));
  CHECK(has_type<CORBA::Long>(n.i32) && has_type<CORBA::ULong>(n.u32) && sizeof n.i32 == 4);
  CHECK(has_type<CORBA::LongLong>(n.i64) && has_type<CORBA::ULongLong>(n.u64) && sizeof n.i64 == 8);
  CHECK(has_type<CORBA::Float>(n.f32) && has_type<CORBA::Double>(n.f64) && has_type<CORBA::LongDouble>(n.f128));
  CHECK(has_type<CORBA::Boolean>(n.flag) && has_type<CORBA::Char>(n.letter) && has_type<wchar_t>(n.wide));
  CHECK(n.i8 == 0 && n.u64 == 0 && n.f128 == 0 && !n.flag && n.wide == 0);
}

void constants() {
  char sized[LIMIT];
  CHECK(sizeof sized == 4 && &zd_native::demo::LIMIT == &LIMIT);
  CHECK(has_type<const char[15]>(GREETING) && has_type<const wchar_t[4]>(WIDE) &&
        has_type<const unsigned char>(BYTE_VALUE));
  CHECK_TEXT(GREETING,
             "hi \"there\"\n?"
             "?/");
  CHECK(WIDE[1] == 0xE9 && WIDE[2] == 0x4E16 && LETTER == 0x4E16 && BYTE_VALUE == 200 && RATE == 0.25 && FINE == 0.1L);
  CHECK(START == HIGH && HIGH == -2 && Service::PORT == 80);
  CHECK((Same<Rights, uint16_t>::value) && READ == 1 && WRITE == 512);
}

void holders() {
  Holders h;
  const Point& base = h;
  CHECK(base.x == 0 && h.grid[1][2] == 0 && h.level == MID && h.levels[1] == MID && h.rights == 0);
  CHECK(has_type<CORBA::String_var>(h.text) && has_type<CORBA::WString_var>(h.wide_text));
  CHECK(has_type<Sequence<Point> >(h.points) && has_type<CORBA::Long[2][3]>(h.grid));
  CHECK((has_type<zerodds::Map<std::string, CORBA::Long> >(h.ages)));
  CHECK(has_type<Optional<CORBA::Long> >(h.maybe) && has_type<Var<Point> >(h.shared) &&
        has_type<Var<Point> >(h.maybe_shared));
  CHECK(!h.maybe.has_value() && !h.shared.ptr());
  h.history.length(1);
  CHECK(h.history[0] == MID);

  const Pair pair = {1, 2};
  h.maybe = 5;
  h.maybe_pair.set(pair);
  h.pairs.insert(1, pair);
  h.shared = new Point;
  h.shared->x = 3;
  Holders copy = h;
  CHECK(copy == h && copy.shared.ptr() != h.shared.ptr() && copy.maybe_pair.value()[1] == 2);
  copy.shared->x = 4;
  CHECK(copy != h && h.shared.in().x == 3);
  copy = h;
  (*copy.pairs.find_element(1))[1] = 9;
  CHECK(copy != h);
  copy = h;
  copy.x = 1;
  CHECK(copy != h);
  h.maybe.reset();
  CHECK_THROWS(std::exception, "absent", h.maybe.value())

  Point_var owner = new Point;
  owner.inout().y = 2;
  Point* taken = owner._retn();
  CHECK(!owner.ptr() && taken->y == 2);
  delete taken;
}

void defaults() {
  Defaults d;
  CHECK(d.number == -5 && d.text == "five" && d.wide_text == L"f\u00fcnf" && d.level == HIGH && d.real == 1.5f);
  CHECK(d.pair[1] == 2.5 && d.names.length() == 2 && d.names[0] == "a" && d.maybe.value() == 9);
}

void bounded_strings_have_room() {
  const std::string longest(600, 'x');
  Rooms original;
  original.many.length(1);
  Rooms r = original;
  r.many.length(9);
  r.maybe = "";
  char* targets[] = {r.one, r.two[1], r.many[0], r.many[8], r.maybe.value()};
  for (size_t i = 0; i < 5; ++i) strcpy(targets[i], longest.c_str());
  CHECK(r.one == longest && r.many[8] == longest && r.maybe == longest);
}

void unions() {
  Choice c;
  CHECK(c._d() == 0 && c.number() == 4);
  c._d(2);
  c.text("two");
  CHECK(c._d() == 2 && strcmp(c.text(), "two") == 0);
  c.number(1);
  c.text(c.text());
  CHECK(c._d() == 1 && strcmp(c.text(), "") == 0);
  c.level(LOW);
  CHECK(c._d() == 5 && c.level() == LOW);
  c.__d = 77;
  c.level(HIGH);
  CHECK(c._d() == 77);

  Choice fresh;
  c.__d = 0;
  CHECK(c.number() == 4 && c == fresh);
  c.__d = 77;
  CHECK(c.level() == HIGH);

  const CORBA::Short row[2] = {5, 6};
  c.row(row);
  CHECK(c.point().x == 0 && c._d() == 4 && c.row()[1] == 6);
  Choice_var copy = new Choice(c);
  c.row()[1] = 7;
  CHECK(copy->row()[1] == 6 && *copy != c);
}

void recursion() {
  Node node;
  node.next.emplace().next.emplace().value = 3;
  node.children.insert(1, node);
  CHECK(node.children.find_element(1)->next.value().next.value().value == 3);
  node.next = node.next.value().next.value();
  CHECK(node.next.value().value == 3 && !node.next.value().next.has_value());
}

void nested_declarations() {
  Outer outer;
  Outer::Inner inner;
  outer.state = Outer::OFF;
  outer.part = inner;
  Service::Request request;
  CHECK(has_type<Outer::Mode>(outer.state) && outer.state == 1 && request.id == 0);
}

void typedef_helpers() {
  CHECK((Same<Place_IDL_const, const Point>::value && Same<Pick_IDL_const, const Choice>::value));
  CHECK((Same<Grade_IDL_const, const Level>::value && Same<Spot_IDL_const, const Point>::value));
  CHECK((Same<Grid_slice, CORBA::Long[3]>::value && Same<Grid_cslice, const CORBA::Long[3]>::value));
  CHECK((Same<Grid_IDL_const, const CORBA::Long[2][3]>::value && Same<Board_slice, Grid_slice>::value));
  CHECK((Same<Names_slice, CORBA::String_var>::value));

  Grid_slice* grid = Grid_alloc();
  CHECK(grid[1][2] == 0 && !Grid_dup(0));
  grid[1][2] = 6;
  Board_slice* board = Board_dup(grid);
  Grid_free(grid);
  CHECK(board[1][2] == 6);
  Board_free(board);

  Names names = {"a", "b"};
  Names_slice* copy = Names_dup(names);
  names[1] = "c";
  CHECK(copy[1] == "b");
  Names_free(copy);
  Levels_slice* levels = Levels_alloc();
  CHECK(levels[1] == MID);
  Levels_free(levels);
}

void type_support() {
  CHECK_TEXT(ChoiceTypeSupport::get_type_name(), "demo::Choice");
  Holders* h = HoldersTypeSupport::create_data();
  h->x = -1;
  h->text = "a\"\n";
  h->wide_text = L"\u4e16";
  h->points.length(1);
  h->ages.insert("k", 2);
  h->maybe = 5;
  HoldersTypeSupport::print_data(h);
  HoldersTypeSupport::delete_data(h);
}

int main() {
  numbers();
  constants();
  holders();
  defaults();
  bounded_strings_have_room();
  unions();
  recursion();
  nested_declarations();
  typedef_helpers();
  type_support();
  return failures();
}
