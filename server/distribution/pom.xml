<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>changelogls</groupId>
    <artifactId>changelog-ls-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>changelog-ls-distribution</artifactId>
  <name>changelog-ls runtime, archives and npm packages</name>
  <packaging>pom</packaging>

  <properties>
    <runtime.modules>java.base,java.logging,java.net.http,jdk.crypto.ec,jdk.unsupported</runtime.modules>
    <!-- Where the source of the JDK that runs the build is. A profile below knows it for some vendors. -->
    <runtime.source>${java.vendor.url}</runtime.source>
    <staged>${project.build.directory}/changelog-ls</staged>
    <archive>${project.basedir}/../../target/changelog-ls-${project.version}</archive>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${staged}"/>
                <copy todir="${staged}">
                  <fileset dir="../target/dist" includes="bin/*,lib/changelog-ls.jar,lib/*.options"/>
                  <fileset dir="../.." includes="LICENSE,README.md,docs/**"/>
                </copy>

                <!-- Uncompressed modules and the JDK's class-data archive trade size for start-up time. -->
                <exec executable="${java.home}/bin/jlink" failonerror="true">
                  <arg line="--add-modules ${runtime.modules} --strip-java-debug-attributes --no-header-files --no-man-pages"/>
                  <arg value="--output=${staged}/runtime"/>
                </exec>
                <exec executable="${staged}/runtime/bin/java" failonerror="true">
                  <arg line="-Xshare:dump -Xlog:disable"/>
                </exec>
                <echo file="${staged}/runtime/legal/SOURCE.txt">This runtime was made with jlink from an unchanged build of OpenJDK.

Vendor: ${java.vendor}
Build:  ${java.runtime.version}
Source: ${runtime.source}
</echo>

                <macrodef name="archive">
                  <attribute name="platform"/>
                  <attribute name="without" default=""/>
                  <sequential>
                    <zip destfile="${archive}-@{platform}.zip">
                      <zipfileset dir="${staged}" prefix="changelog-ls" filemode="755"
                                  includes="**/bin/*,**/jspawnhelper" excludes="@{without}"/>
                      <zipfileset dir="${staged}" prefix="changelog-ls"
                                  excludes="**/bin/*,**/jspawnhelper,@{without}"/>
                    </zip>
                  </sequential>
                </macrodef>
                <archive platform="universal" without="runtime/**"/>
                <archive platform="${platform}"/>

                <exec executable="node" dir="${project.basedir}" failonerror="true">
                  <arg line="npm/pack.mjs ${project.version} ${platform}"/>
                </exec>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>temurin</id>
      <activation>
        <jdk>17</jdk>
        <property>
          <name>java.vendor</name>
          <value>Eclipse Adoptium</value>
        </property>
      </activation>
      <properties>
        <runtime.source>the jdk-sources archive at https://github.com/adoptium/temurin17-binaries/releases/tag/jdk-${java.runtime.version}</runtime.source>
      </properties>
    </profile>
    <profile>
      <id>debian</id>
      <activation>
        <property>
          <name>java.vendor</name>
          <value>Debian</value>
        </property>
      </activation>
      <properties>
        <runtime.source>the source package of that build at https://snapshot.debian.org/package/openjdk-${java.specification.version}/</runtime.source>
      </properties>
    </profile>
  </profiles>
</project>
