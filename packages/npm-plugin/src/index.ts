/** The package's API. scripts/bundle.mjs loads its two halves apart. */
export * from "./api.ts";
export * from "./parser-api.ts";
