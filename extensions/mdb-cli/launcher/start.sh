#!/bin/sh
# Runs a build of the command line: start.sh BUILD_FOLDER [ARGUMENT...]. Call it by its absolute path, since a command
# calls it again to start the daemon.
set -euf
launcher=${0%/*}
build=$1
shift

# shellcheck source=extensions/mdb-cli/launcher/java.sh
. "$launcher/java.sh"

input=false out=false err=false
[ -t 0 ] && input=true
[ -t 1 ] && out=true
[ -t 2 ] && err=true

# In a short run, the optimising compiler only takes the processor from the browser.
case "${1:-} ${2:-}" in
  batch\ * | crawl\ * | mcp\ * | "daemon run") tuning=-Xms64m ;;
  *) tuning=-XX:TieredStopAtLevel=1 ;;
esac
# Java refuses to choose between two collectors, and a first heap that is larger than the last.
options="${MDBROWSE_JAVA_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-}"
case $options in
  *-Xm[sx]*) tuning=${tuning#-Xms64m} ;;
esac
case $options in
  *-XX:+Use*GC*) ;;
  *) tuning="$tuning -XX:+UseSerialGC" ;;
esac

# The JVM's own warnings would go to standard output by default. A class archive that is missing, or made by another
# JVM, only costs time.
# shellcheck disable=SC2086 # These are lists of words.
exec "$java" $tuning -XX:-UsePerfData -Xlog:disable -Xlog:all=warning:stderr \
  -XX:SharedArchiveFile="$build/classes.jsa" '-Xlog:cds*=off:stderr' \
  -Dmdb.terminal.in=$input -Dmdb.terminal.out=$out -Dmdb.terminal.err=$err \
  -Dmdb.browserSetup="$launcher/browser.sh" \
  -Dmdb.launcher="$0" -Dmdb.build="$build" -Dmdb.umask="$(umask)" \
  ${MDBROWSE_JAVA_OPTIONS:-} -jar "$build/mdb-cli.jar" "$@"
