/** The few rows that users choose by. The performance page leads with them. */
import type { Report, Row } from "./row.ts";

/** A section, the row's work or a part of it, and the text that says it without the section's title. */
const HEADLINES = [
  ["generation", "1,000 structs, Node 24", "Generating 200 IDL files, on Node 24"],
  ["ros", "packages", "Generating 177 ROS 2 message files"],
  ["package", "clean Release build", "Building a package of 260 messages"],
  ["package", "One message edited", "The same after one edit"],
  ["compiling", "of 50 structs from C++03", "Including 50 structs from C++03"],
  ["codec", "messages in XCDR1", "Encoding and decoding ROS 2's messages in XCDR1"],
  ["codec", "XCDR2 alone", "Encoding and decoding XCDR2"],
  ["views", "A checked view", "Reading through a checked view"],
  ["typescript", "Encode and decode", "Encoding and decoding in TypeScript"],
  ["dds", "100 structs with strings, through Cyclone's API", "Sending 100 structs through Cyclone's API"],
];

export function withHeadlinesFirst(reports: readonly Report[]): Report[] {
  const leading = new Map<Row, Row>();
  for (const [section, part, work] of HEADLINES) {
    const row = reports.find(({ name }) => name === section)?.rows.find((each) => each.work.includes(part));
    if (row) leading.set(row, { ...row, work });
  }
  const rest = reports.map(({ title, rows }) => ({ title, rows: rows.filter((row) => !leading.has(row)) }));
  return [{ title: "At a glance", rows: [...leading.values()] }, ...rest].filter(({ rows }) => rows.length > 0);
}
