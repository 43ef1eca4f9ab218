// Builds the committed bundles, or with --check verifies that they match the source.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const notices = ["three", "three-mesh-bvh", "@fontsource-variable/inter"].map(
  (name) => `/*! ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`,
);

for (const [entry, name, footer] of [["index", "viewer", notices.join("\n")], ["field", "field", ""]]) {
  const { outputFiles } = await build({
    entryPoints: [`src/${entry}.ts`],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".glsl": "text", ".css": "text", ".html": "text", ".woff2": "base64" },
    footer: { js: footer },
    write: false,
  });
  const bundle = `../../assets/halfwave_assets/${name}.bundle.js`;
  if (!process.argv.includes("--check")) {
    writeFileSync(bundle, outputFiles[0].text);
  } else if (readFileSync(bundle, "utf8") !== outputFiles[0].text) {
    console.error(`The committed ${name}.bundle.js does not match its source: run \`npm run build\`.`);
    process.exit(1);
  }
}
