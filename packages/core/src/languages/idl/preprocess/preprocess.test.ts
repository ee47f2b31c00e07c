import { describe, expect, test } from "vitest";
import { codes, constant, diagnose, each, last, messages } from "../../../../../../test/front/in-memory.ts";

const expansion = (defines, text) =>
  constant(
    `${defines}\n#define QUOTE(...) #__VA_ARGS__\n#define SHOW(...) QUOTE(__VA_ARGS__)\nconst string S = SHOW(${text});`,
  );

describe("macros", () => {
  test.each([
    ["#define A 1 + 2", "A * 3", "1 + 2 * 3"],
    ["#define F(x, y) y x", "F((a, b), c)", "c (a, b)"],
    ["#define F(x) [x]", "F (1) F", "[1] F"],
    ["#define F() none", "F()", "none"],
    ["#define F(x) <x>", "F()", "<>"],
    ["#define A B\n#define B A", "A B", "A B"],
    ["#define F(x) x F(x)", "F(F(1))", "1 F(1) F(1 F(1))"],
    ["#define G F\n#define F(x) x+x", "G(2)", "2+2"],
    ["#define J(a, b) a##b\n#define N 4", "J(N, 2) J(, N) J(x,) J(1, 0)", "N2 4 x 10"],
    ["#define J(a, b, c) a ## b ## c", "J(,,z) J(x,,z)", "z xz"],
    ["#define J(a, b) a##b\n#define xy 7", "J(x, y)", "7"],
    ["#define S(x) #x\n#define N 4", 'S(N   + "q\\n")', '"N + \\"q\\\\n\\""'],
    ["#define V(a, ...) a: __VA_ARGS__", "V(1, 2, 3)", "1: 2, 3"],
    ["#define V(a, ...) f(a, ##__VA_ARGS__)", "V(1)", "f(1)"],
    ["#define A 1\n#undef A", "A", "A"],
    ["#define A 1 /* one */ \\\n + 2 // two", "A", "1 + 2"],
    ["#define LONG_\\\nNAME 5", "LONG_NAME", "5"],
    ["", "__LINE__ __FILE__", '4 "input.idl"'],
  ])("%j expands %s", (defines, text, expected) => expect(expansion(defines, text)).toBe(expected));

  test("take arguments over several lines, and come from options too", () => {
    expect(constant("#define F(a, b) a - b\nconst long X = F(\n5, // five\n3);")).toBe(2n);
    expect(constant("const long X = TWICE(N);", { defines: { N: "4", "TWICE(x)": "2 * x" } })).toBe(8n);
    expect(last("#define KIND final\n@KIND struct S {};").extensibility).toBe("final");
  });

  test("an error in an expansion stands at the use, with a note on the macro", () => {
    const [error] = diagnose("#define BAD Missing m;\n\nstruct S { BAD };");
    expect(error).toMatchObject({ code: "undefined-name", location: { line: 3, column: 12 } });
    expect(error.notes).toMatchObject([{ location: { line: 1, column: 9 } }]);
  });
});

describe("conditions", () => {
  const holds = (condition) =>
    constant(`#define N 3\n#if ${condition}\nconst long X = 1;\n#else\nconst long X = 0;\n#endif`) === 1n;

  test.each([
    "defined N && defined(N) && !defined M",
    "N * 2 + 1 == 7",
    "UNKNOWN == 0",
    "1 | 2 == 3",
    "(N > 2 ? 10 : 20) == 10",
    "-1 < 0 && !(-1 < 0u)",
    "1 || 1 / 0",
    "!(0 && 1 % 0)",
    "0x10 >> 2 == 4L && 010 == 8 && 'a' == 97",
    "~0 == -1 && - -1 == 1 && !!5 == 1",
    "N >= 3 && N <= 3 && N != 4 && -7 / 2 == -3",
  ])("%s holds", (condition) => {
    expect(holds(condition)).toBe(true);
    expect(holds(`!(${condition})`)).toBe(false);
  });

  test("only the first true branch counts, and skipped text may be anything", () => {
    const text =
      "#if 0\nit's $ \"open\n#bogus\n#if (\n#else\n#error no\n#endif\n#elif 1\nconst long X = 2;\n#elif 1 / 0\n#else\nno\n#endif";
    expect(constant(text)).toBe(2n);
  });
});

test.each([
  ["#error stop here", "error-directive"],
  ["#warning look", "warning-directive"],
  ["#if 1", "stray-directive"],
  ["#endif", "stray-directive"],
  ["#if 1\n#else\n#elif 1\n#endif", "stray-directive"],
  ["#if\n#endif", "syntax"],
  ["#if 1 +\n#endif", "syntax"],
  ["#if 1.5\n#endif", "bad-value"],
  ["#if 1 / 0\n#endif", "bad-operation"],
  ["#if defined(\n#endif", "bad-directive"],
  ["#ifdef\n#endif", "bad-directive"],
  ["#inclde <a>", "unknown-directive"],
  ["#include a.idl", "bad-directive"],
  ['#include "absent.idl"\nstruct S { FromThere x; };', "include-not-found"],
  ["#define F(a, a) a", "bad-macro"],
  ["#define F(a) # b", "bad-macro"],
  ["#define F a ##", "bad-macro"],
  ["#define F(a) a\nconst long X = F(1, 2);", "bad-macro"],
  ["#define F(a) 1 ## a\nconst long X = F(+);", "bad-macro"],
  ["#define A 1\n#define A 2", "macro-redefined"],
  ["/* open", "unterminated"],
  ['const string S = "open;', "unterminated"],
  ['const string S = "open\\";', "unterminated"],
  ["struct Größe {};", "stray-character"],
  ["s\0t\0r\0", "undecodable"],
  ['const string S = "caf\uFFFD";', "undecodable"],
  ["/// caf\uFFFD\nstruct S {};", "undecodable-doc"],
])("%j gives %s", (text, code) => expect(codes(text)).toEqual([code]));

test("the messages of #error and of undecodable bytes say what matters", () => {
  expect(messages("#error needs a board")).toEqual(["#error needs a board"]);
  expect(messages('const string S = "\uFFFD\\";')[0]).toContain("--encoding");
});

test("harmless directives and repeats say nothing", () => {
  expect(codes('#\n#pragma prefix "omg.org"\n#line 7\n# 3 "x"\n#define A 1\n#define A  1\n// caf\uFFFD')).toEqual([]);
});

describe("comments", () => {
  test("a backslash does not carry a line comment on", () => {
    expect(each("name", "struct S { // \\\n long a; // \\\r\n long b; };")).toEqual(["a", "b"]);
  });

  test("doc comments go with their declarations, and plain ones nowhere", () => {
    const text = `/** Licence. */
      #define UNUSED
      /**
       * First.
       *   Second.
       */
      @final struct S {
        /// One
        /// two
        @key long a;
        long b; ///< After
        long c; /**< Block */
        // Plain
        /* Plain */ /**/ /*** Rule ***/
        //// Rule
        long d;
        @verbatim(language="comment", text="a\\d" "\\n" "b") long e;
      };`;
    expect(last(text).doc).toBe("First.\nSecond.");
    expect(each("doc", text)).toEqual(["One\ntwo", "After", "Block", undefined, "a\\d\nb"]);
    const { enumerators } = last("enum E { A, ///< a\n /** b */ B, C ///< c\n };");
    expect(enumerators.map(({ doc }) => doc)).toEqual(["a", "b", "c"]);
  });
});
