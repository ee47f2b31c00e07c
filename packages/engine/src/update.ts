/** Brings the output folder up to date. A run with errors changes nothing. */
import type { Diagnostic } from "@zdidl/core/compilation";
import { checkCompatibility } from "./compat/check.ts";
import { findingsOf } from "./findings.ts";
import { type Graph, loadGraph } from "./graph.ts";
import { readSource } from "./input/read.ts";
import type { Manifest, Verified } from "./manifest.ts";
import { type Plan, planOutputs } from "./output/plan.ts";
import { childOf, shown } from "./paths.ts";
import { asError, failure, isError, type Outcome, problem, type Request } from "./request.ts";
import { type Run, type Start, startRun } from "./run.ts";
import { verify } from "./verify/verify.ts";

/** "overtaken" if the IDL or the output folder changed meanwhile, so that the run must start again. */
export async function update(start: Start): Promise<Outcome | "overtaken"> {
  const run = await startRun(start);
  const { request } = run;
  const graph = await loadGraph(run);
  let findings = findingsOf(run, graph);
  if (findings.some(isError)) return failure(findings);
  if (request.compatibleWith) findings = findings.concat(await checkCompatibility(run, graph, request.compatibleWith));

  const diagnostics = request.werror ? findings.map(asError) : findings;
  if (diagnostics.some(isError)) return failure(diagnostics);
  if (run.sources.inputs.size === 0) diagnostics.push(noInputs(request));

  const { typeSupport } = request;
  const support = typeSupport && (await (await import("./type-support.ts")).typeSupportOf(run, graph, typeSupport));
  if (support?.errors.length) return failure([...diagnostics, ...support.errors]);

  const plan = planOutputs(run, graph, support?.outputs);
  if (plan.obstacles.length > 0) return failure([...diagnostics, ...plan.obstacles]);
  const changes = plan.toWrite.size + plan.toRemove.length;
  const outcome = {
    ok: true,
    ...summaryOf(run, plan),
    verified: [],
    diagnostics,
    outputs: plan.outputs.map(({ name }) => name),
  };
  if (request.check) return changes === 0 ? outcome : failure([...diagnostics, outOfDate(request, plan)]);

  const { record, compiled, errors } = await verify(run, graph);
  if (errors.length > 0) return failure([...diagnostics, ...errors]);

  // A stamp or a watcher that starts after this run would never learn of an edit made during it.
  if ((request.rule || compiled.length > 0) && editedMeanwhile(run)) return "overtaken";
  const { commit } = await import("./output/commit.ts");
  if (!(await commit(run, plan, manifestOf(run, graph, plan, record), outcome))) return "overtaken";
  return { ...outcome, verified: compiled.map(({ header }) => header).sort() };
}

const editedMeanwhile = ({ trace, read }: Run) =>
  [...trace.files.keys()].some((path) => readSource(path).hash !== read(path).hash);

function manifestOf({ key, checks }: Run, graph: Graph, plan: Plan, verified: Verified | undefined): Manifest {
  const outputs = plan.outputs.map(({ name, source }) => [name, source] as const);
  return { key, entries: [...graph.entries.values()], outputs, verified, checks };
}

function summaryOf({ previous }: Run, { outputs, toWrite, toRemove }: Plan) {
  const isHeader = (name: string) => name.endsWith(".hpp");
  const headers = outputs.filter(({ name, source }) => source !== "" && isHeader(name));
  const namesOf = (written: boolean) => headers.flatMap((file) => (toWrite.has(file) === written ? file.name : []));
  const oldRuntime = new Set(previous?.outputs.flatMap((output) => (output[1] === "" ? output[0] : [])));
  const removed = toRemove.filter((name) => isHeader(name) && !oldRuntime.has(name));
  return { generated: namesOf(true).sort(), unchanged: namesOf(false).sort(), removed: removed.sort() };
}

const noInputs = ({ inputs }: Request) =>
  problem("no-inputs", `there is no .idl file in ${inputs.join(", ")}`, { severity: "warning" });

function outOfDate(request: Request, { toWrite, toRemove }: Plan): Diagnostic {
  const note = (name: string, change: string) => ({
    message: `${shown(request, childOf(request.outDir, name))} would be ${change}`,
  });
  const written = [...toWrite].filter(({ source }) => source !== "");
  const notes = [
    ...written.map(({ name }) => note(name, "written")),
    ...toRemove.map((name) => note(name, "removed")),
    ...(written.length < toWrite.size ? [{ message: "runtime or support files would be written" }] : []),
  ];
  const message = `${shown(request, request.outDir)} is out of date; run zdidl generate without --check`;
  return problem("out-of-date", message, { notes });
}
