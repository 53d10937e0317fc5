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
  <name>changelog-ls runtime and archives</name>
  <packaging>pom</packaging>

  <properties>
    <runtime.modules>java.base,java.logging,java.net.http,jdk.crypto.ec,jdk.unsupported</runtime.modules>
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
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
