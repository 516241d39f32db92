#!/bin/sh
# Makes the archive of classes that shortens every start: archive.sh [BUILD_FOLDER], by default the folder of this
# script. The archive records where the jars are and which JDK made it, so run this again when either changes.
set -eu
launcher=$(CDPATH='' cd -P -- "$(dirname "$0")" && pwd)
build=${1:-$launcher}
# shellcheck source=extensions/mdb-cli/launcher/java.sh
. "$launcher/java.sh"

work=$build/archive.$$
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
mkdir "$work"
# Unlike an archive that is written at exit, one that is dumped from a list can hold picocli's old class files.
if ! {
  "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="$work/classes" \
    -cp "$build/mdb-cli.jar" dev.mdb.cli.Rehearsal &&
    "$java" -Xshare:dump -XX:SharedClassListFile="$work/classes" -XX:SharedArchiveFile="$work/classes.jsa" \
      -cp "$build/mdb-cli.jar"
} </dev/null >"$work/log" 2>&1; then
  tail -n 5 "$work/log" >&2
  echo "mdb: no archive of classes could be made, so commands will start more slowly" >&2
  exit 1
fi
mv -f "$work/classes.jsa" "$build/classes.jsa"
