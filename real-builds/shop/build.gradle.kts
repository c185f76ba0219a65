subprojects {
    apply(plugin = "java")
    repositories {
        mavenLocal()
        mavenCentral()
    }
    dependencies {
        "implementation"("dev.tenon:agent-runtime:0.2.0")
        "implementation"("org.jspecify:jspecify:1.0.1")
        "implementation"("jakarta.validation:jakarta.validation-api:3.1.1")
        "compileOnly"("org.projectlombok:lombok:1.18.48")
        "annotationProcessor"("dev.tenon:agent-processor:0.2.0")
        "annotationProcessor"("org.projectlombok:lombok:1.18.48")
    }
    tasks.named<JavaCompile>("compileJava") {
        inputs.files(classpath).withNormalizer(ClasspathNormalizer::class)
    }
}

project(":app") {
    dependencies {
        "implementation"(project(":library"))
    }
    val jars = configurations["runtimeClasspath"]
    tasks.register<Sync>("gather") {
        from(jars, tasks["jar"])
        into(layout.buildDirectory.dir("lib"))
    }
}
