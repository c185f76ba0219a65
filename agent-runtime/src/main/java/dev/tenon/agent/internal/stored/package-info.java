/** The stored form of a run's entries. What a release wrote, every later one must read. Not API. */
@NullMarked
package dev.tenon.agent.internal.stored;

import org.jspecify.annotations.NullMarked;
