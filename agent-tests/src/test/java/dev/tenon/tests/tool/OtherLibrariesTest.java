package dev.tenon.tests.tool;

import static dev.tenon.tests.tool.Calls.schema;
import static dev.tenon.tests.tool.Calls.success;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.tests.support.Javac;
import dev.tenon.tool.ContextKey;
import dev.tenon.tool.Observation;
import dev.tenon.tool.ResultWriter;
import dev.tenon.tool.ToolContext;
import dev.tenon.tool.Toolbox;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor knows other libraries by name alone, so classes with those names stand in for them here. */
class OtherLibrariesTest {
    private static final Map<String, String> SOURCES = Map.of(
            "JSONField.java",
            "package com.alibaba.fastjson2.annotation; public @interface JSONField { boolean serialize() default true; }",
            "Value.java",
            "package org.springframework.beans.factory.annotation; public @interface Value { String value(); }",
            "RoutingContext.java",
            "package io.vertx.ext.web; public interface RoutingContext {}",
            "Desk.java",
            """
            package made;

            import com.alibaba.fastjson2.annotation.JSONField;
            import dev.tenon.annotation.Tool;
            import java.util.concurrent.Callable;
            import org.springframework.beans.factory.annotation.Value;

            public class Desk {
                public interface Login { String getName(); String getPassword(); }

                public static class Member implements Login {
                    public String getName() { return "member"; }
                    @JSONField(serialize = false) public String getPassword() { return "secret"; }
                }

                public record Job(String name) implements Callable<String> {
                    public String call() { return "ran"; }
                }

                @Tool("d") static Member member() { return new Member(); }
                @Tool("d") static Login login() { return new Member(); }
                @Tool("d") static String folder(@Value("${export.folder}") String folder) { return folder; }
                @Tool("d") static void route(io.vertx.ext.web.RoutingContext request) {}
                @Tool("d") static Callable<Job> later() { return () -> new Job("export"); }
                @Tool("d") static Job job() { return new Job("export"); }
            }
            """);

    private static URLClassLoader loader;
    private static Toolbox tools;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        loader = new URLClassLoader(
                new URL[] {Javac.compile(folder, SOURCES).toUri().toURL()}, OtherLibrariesTest.class.getClassLoader());
        ResultWriter jackson = Calls.JACKSON::writeValueAsString;
        tools = (Toolbox) loader.loadClass("made.DeskToolbox")
                .getMethod("of", ResultWriter.class)
                .invoke(null, jackson);
    }

    @AfterAll
    static void close() throws Exception {
        loader.close();
    }

    @Test
    void whatAnotherLibraryNeverWritesIsNotHandedToJackson() {
        assertThat(success(tools, "member", "{}")).isEqualTo("{\"name\":\"member\"}");
        assertThat(success(tools, "login", "{}")).isEqualTo("{\"name\":\"member\"}");
    }

    @Test
    void aSettingIsNotTheModelsToChoose() {
        assertThat(schema(tools, "folder").get("properties")).isEmpty();
        assertThat(tools.call("folder", "{}")).isInstanceOf(Observation.Failed.class);
        ToolContext context = ToolContext.empty().with(ContextKey.of(String.class, "${export.folder}"), "exports");
        assertThat(tools.call("folder", "{}", context).text()).isEqualTo("exports");
    }

    @Test
    void aRequestComesFromTheCaller() {
        assertThat(schema(tools, "route").get("properties")).isEmpty();
        assertThat(tools.call("route", "{}")).isInstanceOf(Observation.Failed.class);
    }

    @Test
    void aCallableIsCalledButNotAClassThatImplementsIt() {
        assertThat(success(tools, "later", "{}")).isEqualTo("{\"name\":\"export\"}");
        assertThat(success(tools, "job", "{}")).isEqualTo("{\"name\":\"export\"}");
    }
}
