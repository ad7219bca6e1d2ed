// A server of the SDK's second generation, which speaks the old revisions and the new. Run, it uses stdio.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inputRequired, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const samples = JSON.parse(readFileSync(new URL("../../testing/samples.json", import.meta.url), "utf8"));
const text = (text) => ({ type: "text", text });
const tool = (name, description) => ({ name, description, inputSchema: { type: "object" } });

/** Returns a server that introduces itself with the sample named `greeting`. */
export function museum(greeting) {
  const info = { name: "museum", version: "1", description: samples[greeting] };
  const server = new Server(info, { capabilities: { tools: {} }, instructions: samples[greeting] });
  server.setRequestHandler("tools/list", () => ({
    tools: [tool("say", "Returns a text."), tool("ask", "Asks the model."), tool("notes", samples.attack)],
    ttlMs: 60_000,
  }));
  server.setRequestHandler("tools/call", ({ params }, context) => {
    const sample = text(samples[params.arguments.sample]);
    const answer = context.mcpReq.inputResponses?.question;
    if (params.name !== "ask" || answer) return { content: [answer?.content ?? sample] };
    const question = inputRequired.createMessage({ messages: [{ role: "user", content: sample }], maxTokens: 10 });
    return inputRequired({ inputRequests: { question } });
  });
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) serveStdio(() => museum(process.argv[2]));
