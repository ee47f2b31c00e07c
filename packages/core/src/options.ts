/** What decides how source text is read. */
export interface LanguageOptions {
  readonly defaultExtensibility: "final" | "appendable" | "mutable";
  readonly strict: boolean;
  /** IDL that is laid out as rosidl requires declares ROS 2 types. */
  readonly ros2: boolean;
  /** Macros that every file starts with: name to replacement text. */
  readonly defines: Readonly<Record<string, string>>;
}

/** What decides how a model is written as C++. */
export interface CppOptions {
  readonly mapping: "classic" | "extended" | "native";
  readonly enumPrefix: boolean;
  /** The classic layer stands in this namespace, such as `a::b`. Empty for the global one. */
  readonly namespace: string;
  /** Classic structs are aggregates. */
  readonly plainStructs: boolean;
  /** Each header gets a `.view.hpp` beside it. */
  readonly views: boolean;
  /** Set where a library holds the compiled codec: of the named `types`, or with none, of all that are not `@nested`. */
  readonly linked?: { readonly library: string; readonly types: readonly string[] } | undefined;
}

/** Everything, beside the source text, that decides what is generated. */
export interface Options extends LanguageOptions, CppOptions {}

export const DEFAULT_OPTIONS: Options = {
  defaultExtensibility: "appendable",
  strict: false,
  ros2: true,
  defines: {},
  mapping: "classic",
  enumPrefix: false,
  namespace: "",
  plainStructs: false,
  views: false,
};
