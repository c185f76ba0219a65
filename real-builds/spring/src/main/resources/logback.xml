<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Standard output is for what the suite compares. -->
  <appender name="file" class="ch.qos.logback.core.FileAppender">
    <file>target/workshop.log</file>
    <encoder>
      <pattern>%level %logger %message%n</pattern>
    </encoder>
  </appender>
  <root level="WARN">
    <appender-ref ref="file"/>
  </root>
</configuration>
