package dev.tenon.processor.read.beans;

import java.util.Set;

/**
 * What a case needs to know of its union.
 *
 * @param mayBeProperty whether a property of that key is the tag itself
 * @param cases the classes of all the cases
 */
public record Tag(String key, String value, boolean mayBeProperty, boolean visible, Set<String> cases) {}
