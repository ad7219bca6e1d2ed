// Only type-checked: the guards keep the types of what they are given.

import { Client as SecondClient } from "@modelcontextprotocol/client";
import { Client as FirstClient } from "@modelcontextprotocol/sdk/client/index.js";
import { gateway, generateText, jsonSchema, ToolLoopAgent, tool, wrapLanguageModel } from "ai";
import { guardAgent, guardMiddleware } from "../src/ai.js";
import { local } from "../src/index.js";
import { guardMcpClient } from "../src/mcp.js";

const [client, info] = [await local(), { name: "agent", version: "1" }];
(await guardMcpClient(client, new FirstClient(info))) satisfies FirstClient;
(await guardMcpClient(client, new SecondClient(info))) satisfies SecondClient;

const tools = { hours: tool({ inputSchema: jsonSchema<{ day: string }>({}), execute: ({ day }) => day.length }) };
const model = wrapLanguageModel({ model: gateway("acme/model"), middleware: guardMiddleware(client) });
const { staticToolResults } = await generateText(
  guardAgent(client, {
    model,
    tools,
    toolChoice: "required",
    messages: [{ role: "user", content: "When does it open?" }],
  }),
);
staticToolResults[0]?.output satisfies number | undefined;
new ToolLoopAgent({
  ...guardAgent(client, { model: "acme/model", tools }),
  onStepFinish: ({ text }) => console.log(text),
}).tools.hours satisfies typeof tools.hours;
