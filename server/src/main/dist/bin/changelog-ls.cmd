@echo off
rem Starts changelog-ls on the bundled runtime, or else on the Java of JAVA_HOME or the PATH.
setlocal DisableDelayedExpansion
set "dist=%~dp0.."

rem Only the PATH is searched: a bare "java" would try the current folder first.
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"
if exist "%dist%\runtime\bin\java.exe" set "java=%dist%\runtime\bin\java.exe"
if not defined java (
  >&2 echo changelog-ls: no Java found. Install Java 17 or newer, or use the archive that includes a runtime.
  exit /b 2
)

rem Java reads _JAVA_OPTIONS after jvm.options, so a collector there would stop it from starting, and
rem a log would spoil the output. It reads JAVA_TOOL_OPTIONS before.
if defined _JAVA_OPTIONS set "JAVA_TOOL_OPTIONS=%JAVA_TOOL_OPTIONS% %_JAVA_OPTIONS%"
set "_JAVA_OPTIONS="

rem The server makes this class-data archive itself, and again when Java or the jar changes.
set "archive=%LOCALAPPDATA%\changelog-ls\classes.jsa"
rem -Xshare:auto is the default, and stands in where an option is not wanted.
set "sharing=-Xshare:auto"
if exist "%archive%" set "sharing=-XX:SharedArchiveFile=%archive%"
set "heap=-Xshare:auto"
if "%~1"=="serve" set "heap=@%dist%\lib\serve.options"

"%java%" "@%dist%\lib\jvm.options" "%heap%" "%sharing%" "-Dchangelogls.archive=%archive%" -jar "%dist%\lib\changelog-ls.jar" %*
exit /b %ERRORLEVEL%
