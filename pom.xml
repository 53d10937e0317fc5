<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>changelogls</groupId>
  <artifactId>changelog-ls-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>changelog-ls</name>
  <description>A language server for changelog files</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <!-- Built in this order: each takes files that those before it leave in target folders. -->
  <modules>
    <module>server</module>
    <module>server/distribution</module>
    <module>client-vscode</module>
    <module>server/github-schema</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <skipTests>false</skipTests>
    <npm>npm</npm>
    <!-- The build's platform, as VS Code names it. -->
    <platform.os>linux</platform.os>
    <platform.arch>x64</platform.arch>
    <platform>${platform.os}-${platform.arch}</platform>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
          <configuration>
            <executable>${npm}</executable>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Tests of the packages, in real editors and under Wine. .ci/install-tools installs those. -->
    <profile>
      <id>editors</id>
      <modules>
        <module>client-vscode/editor-tests</module>
      </modules>
    </profile>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <platform.os>darwin</platform.os>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <platform.os>win32</platform.os>
        <npm>npm.cmd</npm>
      </properties>
    </profile>
    <profile>
      <id>arm</id>
      <activation>
        <os>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <platform.arch>arm64</platform.arch>
      </properties>
    </profile>
  </profiles>
</project>
