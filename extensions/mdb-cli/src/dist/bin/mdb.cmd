@echo off
rem Runs mdb from this distribution.
setlocal
set "MDB_JAVA=java"
if defined JAVA_HOME set "MDB_JAVA=%JAVA_HOME%\bin\java"
"%MDB_JAVA%" -XX:+UseSerialGC %MDBROWSE_JAVA_OPTIONS% -jar "%~dp0..\libexec\mdb-cli.jar" %*
exit /b %ERRORLEVEL%
