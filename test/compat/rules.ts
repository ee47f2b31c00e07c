/** One edit for each rule of `compat`, with what it must find. */

/** `{{a|b}}` is `a` in the old version and `b` in the new. */
export const versionsOf = (text) => [1, 2].map((group) => text.replace(/\{\{(.*?)\|(.*?)\}\}/g, `$${group}`));

/** Each row: the IDL, its findings, and those of the opposite edit where they are not the mirror image. */
export const RULES = {
  extensibility: [
    ["{{@final|@appendable}} struct S { long a; };", ["error extensibility-changed S both"]],
    ["{{@mutable|}} union U switch (long) { case 1: long a; };", ["error extensibility-changed U both"]],
    ["{{@final|}} enum E { A };", ["error extensibility-changed E both"]],
    ["{{@appendable|}} struct S { long a; };", []],
  ],
  "member order": [
    ["struct S { long a; {{|string b;}} };", []],
    ["@final struct S { long a; {{|string b;}} };", ["error member-added S.b both"]],
    ["struct S { long a; {{|long x;}} long b; long c; };", ["error member-added S.x both"]],
    [
      "struct S { {{long a; long b;|long b; long a;}} };",
      ["error member-moved S.b both"],
      ["error member-moved S.a both"],
    ],
    ["@mutable struct S { {{@id(1) long a; @id(2) long b;|@id(2) long b; @id(3) long x; @id(1) long a;}} };", []],
    ["struct S { {{|long a;}} };", ["error nothing-in-common S both"]],
    ["@mutable struct S { {{@id(1) long a;|@id(2) long b;}} };", ["error nothing-in-common S both"]],
    ["struct S { long a; {{|@non_serialized long x;}} @id(9) long b; };", []],
  ],
  "ids and names": [
    ["@mutable struct S { long a; {{|long x;}} long b; long c; };", ["error member-id-changed S.b both"]],
    ["@mutable @autoid(HASH) struct S { long a; {{|long x;}} long b; };", []],
    ["struct S { {{|@id(4)}} long a; };", ["error member-id-changed S.a both"]],
    ["struct S { long {{a|b}}; };", ["error member-renamed S.b both"], ["error member-renamed S.a both"]],
    ["struct A { long x; }; struct B { long x; }; struct S { {{A|B}} a; };", []],
    ["struct A { long x; }; struct B { short x; }; struct S { {{A|B}} a; };", ["error type-changed S.a.x both"]],
  ],
  types: [
    ["struct S { {{long|long long}} a; };", ["error type-changed S.a both"]],
    ["struct S { {{long|unsigned long}} a; };", ["error type-changed S.a both"]],
    ["struct S { {{string|wstring}} a; };", ["error type-changed S.a both"]],
    ["struct S { fixed<6, {{2|3}}> a; };", ["error type-changed S.a both"]],
    ["struct S { sequence<sequence<{{long|float}}> > a; };", ["error type-changed S.a[][] both"]],
    ["struct S { map<{{long|short}}, long> a; };", ["error type-changed S.a[key] both"]],
    ["struct S { {{long a[2]|sequence<long, 2> a}}; };", ["error type-changed S.a both"]],
    ["{{struct S { long a; }|enum S { A } }};", ["error type-changed S both"]],
    ["{{|typedef long L; typedef L M;}} struct S { {{long|M}} a; };", []],
    ["typedef {{long|short}} L; struct S { L a; };", ["error type-changed S.a both"]],
    ["typedef {{long|short}} L;", ["error type-changed L both"]],
    ["struct S { {{|@external}} long a; {{|@default(3)}} long b; };", []],
    ["struct S { long a; }; {{struct T { long a; };|}}", ["error type-removed T both"], []],
  ],
  keys: [
    ["struct S { {{|@key}} long a; };", ["error key-changed S.a both"]],
    ["struct S { long a; {{|@key long b;}} };", ["error key-changed S.b both"]],
    ["struct S { @key string<{{8|9}}> a; };", ["error bound-changed S.a old"]],
    ["struct S { @key sequence<long{{, 2|}}> a; };", ["error bound-changed S.a old"]],
    ["struct K { string<{{8|9}}> s; }; struct S { @key K k; };", ["error bound-changed S.k.s old"]],
    ["struct K { @key long a; string<{{8|9}}> s; }; struct S { @key K k; };", ["warning bound-changed K.s old"]],
    ["@mutable struct K { long a; {{|long b;}} }; struct S { @key K k; };", ["error key-changed S.k.b both"]],
    ["enum E { A{{|, B}} }; struct S { @key E e; };", ["warning literal-added E.B old", "error key-changed S.e old"]],
    ["union U switch ({{|@key}} long) { case 1: long a; };", ["error key-changed U._d both"]],
    [
      "@mutable union U switch (long) { case 1: {{|case 2:}} long a; }; struct S { @key U u; };",
      ["warning label-added U.a old", "error key-changed S.u both"],
    ],
    [
      "struct K { long a; long b; }; struct S { K k; };\n#pragma keylist S k.a {{|k.b}}\n",
      ["error key-changed S.k.b both"],
    ],
    ["struct A { @key long x; }; struct B { long x; }; struct S { {{A|B}} a; };", []],
  ],
  optionals: [
    ["struct S { {{|@optional}} long a; };", ["error optional-changed S.a both"]],
    ["@mutable struct S { {{|@optional}} long a; };", ["warning optional-changed S.a old"]],
    ["struct S { long a; {{|@optional long b;}} };", []],
  ],
  "must-understand": [
    ["@mutable struct S { long a; {{|@must_understand long b;}} };", ["error must-understand S.b both"]],
    ["@mutable struct S { long a; {{|@must_understand @optional long b;}} };", ["warning must-understand S.b old"]],
    ["@mutable struct S { {{|@must_understand}} long a; };", []],
  ],
  bounds: [
    ["struct S { string<{{8|4}}> a; };", ["warning bound-changed S.a new"]],
    ["struct S { sequence<long{{, 3|}}> a; };", ["warning bound-changed S.a old"]],
    ["struct S { map<long, string<{{2|3}}> > a; };", ["warning bound-changed S.a[] old"]],
    ["struct S { long a[{{2|3}}]; };", ["error array-size-changed S.a both"]],
    ["struct S { long a{{[2][3]|[6]}}; };", ["error array-size-changed S.a both"]],
  ],
  enums: [
    ["enum E { A{{|, B}} };", ["warning literal-added E.B old"]],
    ["@final enum E { A{{|, B}} };", ["error literal-added E.B both"]],
    ["enum E { A, {{|X,}} B, C };", ["error literal-changed E.B both"]],
    ["enum E { A, {{B|C}} };", ["error literal-changed E.C both"], ["error literal-changed E.B both"]],
    ["enum E { {{@value(1) A, @value(2) B|@value(2) B, @value(1) A}} };", []],
    ["@bit_bound({{8|16}}) enum E { A };", ["error bit-bound-changed E both"]],
    ["enum E { A }; struct S { {{E|long}} a; };", ["error type-changed S.a both"]],
  ],
  bitmasks: [
    ["@bit_bound({{12|16}}) bitmask M { A };", ["error bit-bound-changed M both"]],
    ["bitmask M { A{{|, B}} };", ["warning literal-added M.B old"]],
    ["bitmask M { {{|X,}} A, B };", ["error literal-changed M.A both"]],
    ["bitmask M { {{A|B}} };", []],
    ["@bit_bound(12) bitmask M { A }; struct S { {{M|uint16}} a; };", []],
    ["@bit_bound(12) bitmask M { A }; struct S { {{M|uint32}} a; };", ["error type-changed S.a both"]],
    ["bitmask M { A }; struct S { sequence<{{M|uint32}}> a; };", ["error type-changed S.a[] both"]],
    ["bitset B { bitfield<{{2|3}}> a; };", ["error type-changed B.a both"]],
  ],
  unions: [
    ["union U switch ({{long|short}}) { case 1: long a; };", ["error type-changed U._d both"]],
    ["union U switch (long) { case 1: {{long|short}} a; };", ["error type-changed U.a both"]],
    ["union U switch (long) { case 1: long a; {{|case 2: long b;}} };", ["warning label-added U.b old"]],
    ["union U switch (long) { case 1: long a; {{|default: long b;}} };", ["warning label-added U.b old"]],
    ["@final union U switch (long) { case 1: {{|case 2:}} long a; };", ["error label-added U.a both"]],
    ["union U switch (long) { case 1: long a; {{|case 2:}} default: long b; };", []],
    [
      "union U switch (long) { case {{1|2}}: long a; case {{2|1}}: long b; };",
      ["error label-moved U.a both", "error label-moved U.b both"],
    ],
    [
      "union U switch (long) { case 1: long a; default: long b; {{|case 2: string c;}} };",
      ["warning label-added U.c old", "error type-changed U.c both"],
    ],
    [
      "union U switch (long) { case 1: long a; {{|case 2: long x;}} case 3: long b; };",
      ["warning label-added U.x old", "error member-id-changed U.b both"],
    ],
    [
      "union U switch (long) { case {{1|2}}: long a; };",
      ["error nothing-in-common U both", "warning label-added U.a old", "warning label-removed U.a new"],
      ["error nothing-in-common U both", "warning label-added U.a old", "warning label-removed U.a new"],
    ],
  ],
  inheritance: [
    ["struct B { long a; }; struct S {{|: B}} { {{long a;|}} long b; };", []],
    ["struct B { long a; {{|long x;}} }; struct S : B { long b; };", ["error member-added S.x both"]],
    ["struct B { {{long|short}} a; }; struct S : B { long b; };", ["error type-changed B.a both"]],
    ["@mutable struct B { long a; {{|long x;}} }; struct S : B { long b; };", ["error member-id-changed S.b both"]],
    ["@mutable struct B { long a; {{|long x;}} }; struct S : B { @id(9) long b; };", []],
  ],
  nesting: [
    ["struct I { long a; {{|long b;}} }; struct S { sequence<I> i; };", ["warning xcdr2-only S.i[] both"]],
    ["@mutable struct I { long a; {{|long b;}} }; @final struct S { I i[2]; };", []],
    [
      "union U switch (long) { case 1: {{|case 2:}} long a; }; struct S { U u; };",
      ["warning label-added U.a old", "warning xcdr2-only S.u both"],
    ],
    ["@final struct I { long a; {{|long b;}} }; struct S { I i; };", ["error member-added I.b both"]],
    [
      "@final struct I { string<{{2|3}}> s; }; @final struct M { I i; }; struct S { M m; };",
      ["warning bound-changed I.s old", "error final-type-changed M.i both"],
    ],
    ["@final struct I { string<{{2|3}}> s; }; @mutable struct S { I i; };", ["warning bound-changed I.s old"]],
    [
      "@final struct I { long a; }; struct S { sequence<I, {{2|3}}> i; };",
      ["warning bound-changed S.i old", "error final-type-changed S.i both"],
    ],
    ["typedef long L; @final struct I { {{long|L}} a; }; struct S { I i; };", ["error final-type-changed S.i both"]],
    ["@final struct I { long a; }; @final struct S { sequence<I> i; I j; };", []],
    ["struct S { sequence<S> more; {{long|short}} a; };", ["error type-changed S.a both"]],
    ["struct S { sequence<S> more; {{|long a;}} };", ["warning xcdr2-only S.more[] both"]],
    ["struct B; @final struct A { sequence<B> b; }; @final struct B { sequence<A> a; };", []],
  ],
};

/** What XTypes allows, so that endpoints match, and that still loses data. */
export const HAZARDS = {
  constants: [
    ["const long MAX = {{1|2}};", ["warning constant-changed MAX both"]],
    ['module m { const string NAME = "{{a|b}}"; };', ["warning constant-changed m::NAME both"]],
    ['const wstring NAME = L"{{a|\\u20ac}}";', ["warning constant-changed NAME both"]],
    ["enum E { A, B }; const E FIRST = {{A|B}};", ["warning constant-changed FIRST both"]],
    ["const double HALF = {{0.5|0.25}}; const char C = 'c';", ["warning constant-changed HALF both"]],
    ["const {{short|long}} MAX = {{16|1 << 4}}; const fixed F = {{1.50d|1.5d}}; {{|const long MORE = 1;}}", []],
  ],
  padding: [
    ["struct S { string a; {{|@default(TRUE) boolean b;}} };", ["warning member-in-padding S.b new"]],
    ["struct S { long a; octet b; {{|short c; long d;}} };", ["warning member-in-padding S.c new"]],
    ["struct S { octet a; {{|octet b[3];}} };", ["warning member-in-padding S.b new"]],
    ["struct S { sequence<short> a; {{|octet b;}} };", ["warning member-in-padding S.b new"]],
    ["@final struct I { string s; }; struct S { sequence<I> a; {{|char b;}} };", ["warning member-in-padding S.b new"]],
    ["struct S { string a; {{|octet uuid[16];}} };", []],
    ["struct S { string a; {{|long b; boolean c;}} };", []],
    ["struct S { string a; long b; {{|boolean c;}} };", []],
    ["struct S { octet a[3]; {{|short b;}} };", []],
    ["@final struct I { string s; float f; }; struct S { sequence<I> a; sequence<double> d; {{|char b;}} };", []],
    ["@mutable struct S { string a; {{|boolean b;}} };", []],
  ],
  memory: [
    [
      "@mutable struct I { long a; {{|octet b[16384];}} }; struct S { sequence<I> i; };",
      ["warning memory-limit S.i[] new"],
    ],
    [
      "@mutable struct I { long a; {{|octet b[16384];}} }; struct H { @optional I i; }; struct S { map<long, H> h; };",
      ["warning memory-limit H.i new"],
    ],
    ["@mutable struct I { long a; {{|octet b[16384];}} }; struct S { sequence<I, 50> i; @optional I one; };", []],
    ["@mutable struct I { long a; {{|@optional octet b[16384]; octet c[1024];}} }; struct S { sequence<I> i; };", []],
  ],
};
