/** Our types in one program with other generators'. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildProgram, CXX } from "../support/cpp.ts";
import { scratch } from "../support/files.ts";
import { programs, testWith } from "../support/needs.ts";
import { mustRun } from "../support/process.ts";
import { generated } from "../support/zdidl.ts";
import { IDL, OMNI_LIBRARIES, omniOrb } from "./omniorb.ts";

const NOTE = "module office { struct Note { string text; sequence<long, 4> marks; }; };\n";

/** Builds `main.cpp` and the folder's other sources, and gives what the program prints. */
async function printed(folder, others, options) {
  const sources = ["main.cpp", ...others].map((name) => join(folder, name));
  return (await mustRun(await buildProgram(sources, { flags: ["-w"], ...options }))).stdout;
}

// omniORB and fastddsgen both take the IDL's own names, so the macro gives fastddsgen's module another.
testWith({ ...omniOrb, ...programs("fastddsgen") })(
  "with --namespace, one source file has omniORB's, fastddsgen's and our types for the same IDL",
  async () => {
    const folder = scratch({
      "note.idl": NOTE,
      "fast.cpp": '#define office fast\n#include "note.cxx"\n',
      "main.cpp": `#include "note.hh"
        #define office fast
        #include "note.h"
        #undef office
        #include "note.hpp"
        #include <fastcdr/Cdr.h>
        namespace dds { namespace topic { struct topic_type_support; } }
        int main() {
          office::Note theirs;
          theirs.text = CORBA::string_dup("through all three");
          zd::old::office::Note ours;
          ours.text = zd::old::CORBA::string_dup(theirs.text);
          auto payload = zerodds::wire::serialize(ours, zerodds::wire::Encoding::PlainCdr1);
          eprosima::fastcdr::FastBuffer buffer(reinterpret_cast<char*>(payload.data()) + 4, payload.size() - 4);
          eprosima::fastcdr::Cdr reader(buffer);
          fast::Note last;
          last.deserialize(reader);
          printf("%s, as %s", last.text().c_str(), zd::old::dds::topic::topic_type_support<zd_native::office::Note>::type_name());
        }\n`,
    });
    await mustRun("omniidl", ["-bcxx", "note.idl"], { cwd: folder });
    await mustRun("fastddsgen", ["-cs", "note.idl"], { cwd: folder });
    const includes = [await generated({ "note.idl": NOTE }, "--namespace", "zd::old")];
    const libraries = [...OMNI_LIBRARIES, "-lfastcdr"];
    expect(await printed(folder, ["fast.cpp", "noteSK.cc"], { includes, libraries })).toBe(
      "through all three, as office::Note",
    );
  },
);

testWith(omniOrb)("without it, a program links beside omniORB, whose functions stay its own", async () => {
  const folder = scratch({
    "ours.cpp": `#include "depot.hpp"
      size_t ours() { CORBA::String_var text = CORBA::string_alloc(1); CORBA::string_free(CORBA::string_dup("a")); return text.length(); }\n`,
    "main.cpp": `#include <omniORB4/CORBA.h>
      #include <stdio.h>
      size_t ours();
      int main(int argc, char** argv) {
        // omniORB's empty members share one text, which only its own string_free knows not to free.
        CORBA::String_member empty;
        CORBA::string_free(empty._retn());
        printf("%d", static_cast<int>(ours()));
      }\n`,
  });
  const includes = [await generated(join(IDL, "depot.idl"))];
  await mustRun(CXX, ["-std=c++03", `-I${includes[0]}`, "-c", "ours.cpp"], { cwd: folder });
  expect(readFileSync(join(folder, "ours.o"), "latin1")).not.toContain("5CORBA");
  expect(await printed(folder, ["ours.o"], { standard: "c++03", libraries: OMNI_LIBRARIES })).toBe("0");
});

test("two libraries with their own namespaces hold different versions of one type", async () => {
  const library = async (name, cases) => {
    const idl = `module time { union Pick switch (long) { ${cases} }; };`;
    const out = await generated({ "pick.idl": idl }, "--namespace", name);
    return `#include "${join(out, "pick.hpp")}"
      int ${name}_size() { zd_native::time::Pick pick; pick.n(1); return zerodds::wire::serialize(pick).size(); }\n${name}::time::Pick ${name}_sample;\n`;
  };
  const folder = scratch({
    "one.cpp": await library("one", "case 1: long n;"),
    "two.cpp": await library("two", "case 1: string s; case 2: long long n;"),
    "main.cpp":
      '#include <stdio.h>\nint one_size(), two_size();\nint main() { printf("%d %d", one_size(), two_size()); }\n',
  });
  const includes = [await generated({ "note.idl": NOTE })];
  expect(await printed(folder, ["one.cpp", "two.cpp"], { includes })).toBe("16 20");
});
