/** Runs in a database. Start at {@link dev.tenon.jdbc.JdbcRunStore}. */
@NullMarked
package dev.tenon.jdbc;

import org.jspecify.annotations.NullMarked;
