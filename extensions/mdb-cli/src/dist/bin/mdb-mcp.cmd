@echo off
rem Runs mdb's MCP server from this distribution. Without "call", the arguments are not expanded a second time.
"%~dp0mdb.cmd" mcp %*
