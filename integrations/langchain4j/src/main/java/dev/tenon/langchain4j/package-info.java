/** Tenon's tools in LangChain4j, and its tools in a Tenon agent. */
@NullMarked
package dev.tenon.langchain4j;

import org.jspecify.annotations.NullMarked;
