/** MathML made at build time. It is the only markup that `Formula` accepts. */
export type MathML = string & { readonly brand: "MathML" };

/** Tags a formula in TeX, which the `mathml` Vite plugin replaces with MathML. Without the plugin it stays TeX. */
export const tex = ({ raw }: TemplateStringsArray): MathML => raw[0] as MathML;
