// node build.mjs VERSION OUT: packs the extension as a .vsix, which is a zip with two manifests.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { strToU8, zipSync } from "fflate";

const [version, out] = process.argv.slice(2);
if (!version || !out) throw new Error("usage: build.mjs VERSION OUT");

/** @param {string} name */
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

const about = { ...JSON.parse(readFileSync(beside("package.json"), "utf8")), version };

const manifest = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${about.name}" Version="${version}" Publisher="${about.publisher}"/>
    <DisplayName>${about.displayName}</DisplayName>
    <Description xml:space="preserve">${about.description}</Description>
    <Categories>${about.categories.join(",")}</Categories>
    <License>extension/LICENSE.txt</License>
    <Properties>
      <Property Id="Microsoft.VisualStudio.Code.Engine" Value="${about.engines.vscode}"/>
    </Properties>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
    <Asset Type="Microsoft.VisualStudio.Services.Content.Details" Path="extension/README.md" Addressable="true"/>
  </Assets>
</PackageManifest>
`;

const contentTypes = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".js" ContentType="application/javascript"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".md" ContentType="text/markdown"/>
  <Default Extension=".txt" ContentType="text/plain"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>
`;

const [code] = buildSync({
  entryPoints: [beside("extension.ts")],
  format: "cjs",
  platform: "node",
  target: "node16",
  write: false,
}).outputFiles;
if (!code) throw new Error("esbuild made nothing of extension.ts");

writeFileSync(
  out,
  zipSync({
    "extension.vsixmanifest": strToU8(manifest),
    "[Content_Types].xml": strToU8(contentTypes),
    "extension/package.json": strToU8(JSON.stringify(about, null, 2)),
    "extension/extension.js": code.contents,
    "extension/README.md": readFileSync(beside("README.md")),
    "extension/LICENSE.txt": readFileSync(beside("../../LICENSE")),
  }),
);
