// Starts an MCP server over stdio, prints its tools as JSON, and stops it: list-mcp-tools.mjs SCRIPT [ARGUMENT...]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const server = spawn(process.execPath, process.argv.slice(2), { stdio: ["pipe", "pipe", "inherit"], timeout: 60_000 });
const send = (message) => server.stdin.write(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\n");

const clientInfo = { name: "lister", version: "1" };
send({ id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } });
process.exitCode = 1;
for await (const line of createInterface({ input: server.stdout })) {
  const reply = line.startsWith("{") ? JSON.parse(line) : {};
  if (reply.id === 1 && reply.result) {
    send({ method: "notifications/initialized" });
    send({ id: 2, method: "tools/list" });
  } else if (reply.id === 2 && reply.result) {
    console.log(JSON.stringify(reply.result.tools));
    process.exitCode = 0;
    server.kill("SIGKILL");
  }
}
