/** The C++ files of a source file, by its stem. */
export const headerNameOf = (stem: string) => `${stem}.hpp`;

export const viewHeaderNameOf = (stem: string) => `${stem}.view.hpp`;
