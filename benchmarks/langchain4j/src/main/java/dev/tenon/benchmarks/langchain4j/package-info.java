/** The work, done with LangChain4j. */
@NullMarked
package dev.tenon.benchmarks.langchain4j;

import org.jspecify.annotations.NullMarked;
