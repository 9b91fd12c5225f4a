import temml from "temml";

/**
 * A Vite plugin that turns each tex`…` into a string of MathML, so that no TeX parser is shipped.
 * A formula that does not parse fails the build.
 * @returns {import("vite").Plugin}
 */
export function mathml() {
  return {
    name: "mathml",
    enforce: "pre",
    transform: {
      filter: { id: /\/web\/.*\.tsx?$/, code: "tex`" },
      handler: (code) => ({
        code: code.replace(/\btex`([^`]*)`/g, (_, source) => {
          // A content security policy refuses style attributes in markup; Formula applies them through the CSSOM.
          const markup = temml
            .renderToString(source, { throwOnError: true, wrap: "tex" })
            .replaceAll(' style="', ' data-style="');
          return JSON.stringify(markup) + "\n".repeat(source.split("\n").length - 1);
        }),
        map: null,
      }),
    },
  };
}
