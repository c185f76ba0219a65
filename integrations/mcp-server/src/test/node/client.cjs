// Lists and calls the help desk's tools with the official client: client.cjs URL COMMAND [ARGUMENT...]
const assert = require("node:assert/strict");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");
const { StreamableHTTPClientTransport } = require("@modelcontextprotocol/sdk/client/streamableHttp.js");

async function check(label, transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  const { tools } = await client.listTools();
  assert.deepEqual(tools.map((tool) => tool.name), ["list_devices", "get_device_status", "restart_device", "create_ticket"]);
  assert.equal(tools[0].annotations.readOnlyHint, true);
  assert.deepEqual(tools[2].annotations, { readOnlyHint: false, idempotentHint: true });

  for (const [name, args, isError, text] of [
    ["list_devices", { office: "Delhi" }, false, /router-2/],
    ["get_device_status", { device: "router-2" }, false, /"up":false/],
    ["restart_device", { device: "router-2" }, true, /does not answer/],
    ["create_ticket", { device: "router-2" }, true, /priority/],
    ["create_ticket", { device: "router-2", priority: "HIGH", note: "दिल्ली" }, false, /NET-1042.*दिल्ली/],
  ]) {
    const result = await client.callTool({ name, arguments: args });
    assert.match(result.content[0].text, text);
    assert.equal(result.isError, isError);
  }
  await client.close();
  console.log(`${label} passed`);
}

const [url, command, ...args] = process.argv.slice(2);
check("http", new StreamableHTTPClientTransport(new URL(url)))
  .then(() => check("stdio", new StdioClientTransport({ command, args })));
