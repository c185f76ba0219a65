// Usage: node server.mjs stdio|http both|current|earlier [port]
import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer, createMcpHandler, fromJsonSchema, inputRequired } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';

const [transport, speaks, port] = process.argv.slice(2);
const text = (text) => ({ content: [{ type: 'text', text }] });
const nothing = { inputSchema: fromJsonSchema({ type: 'object' }) };
const place = fromJsonSchema({
  type: 'object',
  properties: {
    region: { type: 'string', 'x-mcp-header': 'Region' },
    floor: { type: 'integer', 'x-mcp-header': 'Floor' },
  },
  required: ['region'],
});

let tell;
const told = new Promise((resolve) => (tell = () => resolve(text('Told.'))));

function build({ era }) {
  const server = new McpServer({ name: 'test', version: '1' }, { instructions: 'Ask for the era.' });
  server.registerTool('era', { inputSchema: place }, ({ region, floor }) => text(`${era} ${region}${floor ?? ''}`));
  server.registerTool('wait', nothing, async (_, { mcpReq }) => {
    mcpReq.signal.addEventListener('abort', tell);
    const params = { progressToken: mcpReq._meta.progressToken, progress: 1, message: 'Waiting.' };
    await mcpReq.notify({ method: 'notifications/progress', params });
    return told;
  });
  server.registerTool('told', nothing, () => told);
  server.registerTool('ask', nothing, () => {
    const sure = inputRequired.elicit({ message: 'Sure?', requestedSchema: { type: 'object', properties: {} } });
    return inputRequired({ inputRequests: { sure } });
  });
  server.registerTool('later', nothing, () => inputRequired({ requestState: 'half done' }));
  return server;
}

function withSessions() {
  const sessions = new Map();
  return async (request, response) => {
    const id = request.headers['mcp-session-id'];
    let session = sessions.get(id);
    if (id && !session) {
      return response.writeHead(404).end();
    }
    if (!session) {
      session = new NodeStreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => sessions.set(id, session),
      });
      await build({ era: 'legacy' }).connect(session);
    }
    await session.handleRequest(request, response);
  };
}

const options = speaks === 'current' ? { legacy: 'reject' } : {};
if (transport === 'http') {
  const http = createServer(speaks === 'earlier' ? withSessions() : toNodeHandler(createMcpHandler(build, options)));
  http.listen(Number(port), '127.0.0.1', () => console.log(String(http.address().port)));
} else if (speaks === 'earlier') {
  await build({ era: 'legacy' }).connect(new StdioServerTransport());
} else {
  serveStdio(build, options);
}
