// Uses the tools of Studio.java with the official client, which checks each result against its tool's outputSchema.
//   client.cjs REVISION stdio COMMAND [ARGUMENT...]
//   client.cjs REVISION http URL [URL...]       Requests go to the URLs by turns.
const assert = require("node:assert/strict");
const { Client, StreamableHTTPClientTransport } = require("@modelcontextprotocol/client");
const { StdioClientTransport } = require("@modelcontextprotocol/client/stdio");

const [revision, kind, ...target] = process.argv.slice(2);

function transport() {
  if (kind === "stdio") {
    return new StdioClientTransport({ command: target[0], args: target.slice(1) });
  }
  let turn = 0;
  return new StreamableHTTPClientTransport(new URL(target[0]), {
    fetch: (url, init) => fetch(target[turn++ % target.length], init),
  });
}

async function checkResults(client) {
  const { tools } = await client.listTools();
  const listed = Object.fromEntries(tools.map((tool) => [tool.name, tool]));
  assert.deepEqual(listed.restart_device.annotations, { readOnlyHint: false, idempotentHint: true });

  for (const [name, args, isError, text, data] of [
    ["list_devices", { office: "Delhi" }, false, /router-2/],
    ["restart_device", { device: "router-2" }, true, /does not answer/],
    ["create_ticket", { device: "router-2" }, true, /priority/],
    ["print", { found: false }, false, /^null$/, {}],
    ["find", { found: false }, false, /^null$/],
    ["frame", { found: false }, false, /^null$/],
    ["frame", { found: true }, false, /radius/],
    ["stock", {}, false, /paper/, { paper: 2 }],
    ["album", {}, false, /some/, { name: "all", parts: [{ name: "some", parts: [] }] }],
    ["prints", {}, false, /^\[/],
    ["loose", {}, false, /any/],
    ["smudged", {}, true, /could not be written/],
  ]) {
    const result = await client.callTool({ name, arguments: args });
    assert.match(result.content[0].text, text);
    assert.equal(result.isError, isError, name);
    assert.deepEqual(result.structuredContent, data, name);
  }
  for (const [name, args] of [
    ["print", { found: true }],
    ["create_ticket", { device: "router-2", priority: "HIGH", note: "दिल्ली" }],
  ]) {
    const result = await client.callTool({ name, arguments: args });
    assert.equal(listed[name].outputSchema.type, "object");
    assert.deepEqual(result.structuredContent, JSON.parse(result.content[0].text));
  }
  const proof = await client.callTool({ name: "proof", arguments: {} });
  assert.deepEqual(proof.content.map((part) => part.type), ["text", "image", "resource"]);
}

async function checkQuestions(client) {
  client.setRequestHandler("elicitation/create", ({ params }) => {
    if (params.message === "Who?") {
      return { action: "accept", content: { username: "ann" } };
    }
    return params.message.includes('"euros":5,') ? { action: "accept", content: {} } : { action: "decline" };
  });
  const pay = (euros) => client.callTool({ name: "pay", arguments: { euros, to: "Ann" } });
  assert.equal((await pay(500)).isError, true);
  assert.equal((await pay(5)).content[0].text, "1");
  const asked = await client.callTool({ name: "test_elicitation", arguments: { message: "Who?" } });
  assert.equal(asked.content[0].text, "ACCEPT ann");

  client.setRequestHandler("sampling/createMessage", () => ({
    model: "m",
    role: "assistant",
    content: { type: "text", text: "Hello." },
  }));
  const sampled = await client.callTool({ name: "test_sampling", arguments: { prompt: "Greet." } });
  assert.equal(sampled.content[0].text, "Hello.");
}

async function checkProgressAndCancellation(client) {
  const stop = new AbortController();
  const reports = [];
  const onprogress = (report) => {
    reports.push(report.message);
    stop.abort();
  };
  await assert.rejects(client.callTool({ name: "expose", arguments: {} }, { onprogress, signal: stop.signal }));
  assert.deepEqual(reports, ["Begun"]);
  assert.equal((await client.callTool({ name: "stopped", arguments: {} })).content[0].text, "true");
}

async function main() {
  const client = new Client(
    { name: "test", version: "1" },
    {
      capabilities: { elicitation: { form: {} }, sampling: {} },
      versionNegotiation: { mode: revision === "2026-07-28" ? "auto" : "legacy" },
    },
  );
  await client.connect(transport());
  assert.equal(client.getNegotiatedProtocolVersion(), revision);
  await checkResults(client);
  await checkQuestions(client);
  await checkProgressAndCancellation(client);
  await client.close();
  console.log("Every check passed.");
}

main();
