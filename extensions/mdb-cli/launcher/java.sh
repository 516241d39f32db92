# shellcheck shell=sh
# Sourced. Sets $java to the one that Maven uses too, and gives it a locale in which it can name any file.

java=java
[ -z "${JAVA_HOME:-}" ] || java=$JAVA_HOME/bin/java
if ! command -v "$java" >/dev/null; then
  echo "mdb: $java was not found; install a JDK, version 17 or later, or correct JAVA_HOME" >&2
  exit 1
fi

# Java takes the encoding of file names from the locale, which is ASCII when none is set or the one set is missing.
case $(locale charmap 2>&1) in
  ANSI_X3.4-1968 | US-ASCII | ASCII | *locale*) [ "$(uname)" = Darwin ] || export LC_ALL=C.UTF-8 ;;
esac
