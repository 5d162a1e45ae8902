// Usage: node sdk-client.js CALLS COMMAND [ARGUMENT]...
// Makes CALLS, a JSON array, through the official client, and prints what came
// back. The client throws on any message or result that breaks its schema.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [calls, command, ...args] = process.argv.slice(2);
const client = new Client({ name: "typescript-sdk", version: "1" });
client.onerror = (error) => {
  console.error(error);
  process.exitCode = 1;
};
await client.connect(new StdioClientTransport({ command, args }));
try {
  // Listing the tools is what gives the client their output schemas.
  const { tools } = await client.listTools();
  const report = { tools: tools.map((tool) => tool.name), results: [], resources: [], prompts: [] };
  for (const call of JSON.parse(calls)) {
    const { isError = false, content } = await client.callTool(call, undefined, { timeout: 300_000 });
    report.results.push({ isError, text: content[0].text });
  }
  for (const { uri } of (await client.listResources()).resources) {
    report.resources.push((await client.readResource({ uri })).contents[0].text);
  }
  for (const { name } of (await client.listPrompts()).prompts) {
    report.prompts.push((await client.getPrompt({ name, arguments: { task: "a task" } })).messages[0].content.text);
  }
  console.log(JSON.stringify(report));
} finally {
  await client.close();
}
