// Usage: node bundle-entry.js UNPACKED_BUNDLE WORKSPACE
// Prints the entry that the bundle format's own library derives from the manifest.
import { readFileSync } from "node:fs";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";

const [extensionPath, workspace] = process.argv.slice(2);
const manifest = JSON.parse(readFileSync(`${extensionPath}/manifest.json`, "utf8"));
const entry = await getMcpConfigForManifest({ manifest, extensionPath, userConfig: { workspace }, systemDirs: {}, pathSeparator: "/" });
console.log(JSON.stringify(entry));
