/** Makes a toolbox of an MCP server's tools. */
@NullMarked
package dev.tenon.mcp.client;

import org.jspecify.annotations.NullMarked;
