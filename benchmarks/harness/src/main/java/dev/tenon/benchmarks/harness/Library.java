package dev.tenon.benchmarks.harness;

import dev.tenon.benchmarks.Contender;
import dev.tenon.benchmarks.langchain4j.LangChain4jContender;
import dev.tenon.benchmarks.langchain4j.LangChain4jShop;
import dev.tenon.benchmarks.springai.SpringAiContender;
import dev.tenon.benchmarks.springai.SpringAiShop;
import dev.tenon.benchmarks.tenon.TenonContender;
import dev.tenon.benchmarks.tenon.TenonShop;
import dev.tenon.benchmarks.tenon.TenonShopToolbox;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The libraries that are compared. */
public enum Library {
    TENON("Tenon", "tenon", "@dev.tenon.annotation.Tool(", "tenon.TenonContender(DeskToolbox.of(new Desk()))"),
    LANGCHAIN4J(
            "LangChain4j",
            "langchain4j",
            "@dev.langchain4j.agent.tool.Tool(",
            "langchain4j.LangChain4jContender(new Desk())"),
    SPRING_AI(
            "Spring AI",
            "spring-ai",
            "@org.springframework.ai.tool.annotation.Tool(description = ",
            "springai.SpringAiContender(new Desk())");

    final String label;
    final String module;
    /** Source text, up to the description. */
    final String annotation;
    /** Source text that makes a contender of the class {@code Desk}. */
    final String constructor;

    Library(String label, String module, String annotation, String constructor) {
        this.label = label;
        this.module = module;
        this.annotation = annotation;
        this.constructor = "new dev.tenon.benchmarks." + constructor;
    }

    Contender contender() {
        return switch (this) {
            case TENON -> new TenonContender(TenonShopToolbox.of(new TenonShop()));
            case LANGCHAIN4J -> new LangChain4jContender(new LangChain4jShop());
            case SPRING_AI -> new SpringAiContender(new SpringAiShop());
        };
    }

    /** The module with this library's jars, and no other's. */
    String classPath() throws IOException {
        return classPath(Path.of(""));
    }

    /** The same, from the folder {@code benchmarks} of any checkout. */
    String classPath(Path benchmarks) throws IOException {
        Path target = benchmarks.resolve(module).resolve("target").toAbsolutePath();
        return target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("classpath.txt"));
    }

    /** Refuses to measure a library that did other work than the rest. */
    void check(String output, String expected) {
        check(label, output, expected);
    }

    static void check(String label, String output, String expected) {
        if (!LoopbackModel.json(output).equals(LoopbackModel.json(expected))) {
            throw new IllegalStateException(label + " gave " + output + ", not " + expected + ".");
        }
    }
}
