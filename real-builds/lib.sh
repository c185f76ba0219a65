# What the suites of real builds share. Source it from the project's root.
source .ci/lib.sh

root=$PWD
scratch=$root/target/real-builds

fail() {
  echo "$*" >&2
  exit 1
}

# Puts the artifacts in the local Maven repository, as the README tells users to.
install_tenon() {
  mvn -q -B install -Dmaven.test.skip=true -Dmaven.javadoc.skip=true -pl bom,agent-runtime,agent-processor -am
}

# jdk VERSION: prints the JDK's folder, from JDK17_HOME or JDK25_HOME, or else from /usr/lib/jvm.
jdk() {
  local variable=JDK$1_HOME folder
  for folder in "${!variable:-}" /usr/lib/jvm/*; do
    if [[ -x $folder/bin/javac ]] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$folder/release"; then
      echo "$folder"
      return
    fi
  done
  fail "There is no JDK $1 under /usr/lib/jvm. Set $variable to its folder."
}

# fresh_copy PROJECT NAME: enters a new copy of a project, so that no build sees what another left.
fresh_copy() {
  echo "-- $2"
  rm -rf "${scratch:?}/$2"
  mkdir -p "$scratch"
  cp -r "$root/real-builds/$1" "$scratch/$2"
  cd "$scratch/$2"
  # Or Maven would climb to Tenon's own .mvn, whose JVM flags a user does not have.
  mkdir .mvn
}

without_modules() {
  rm ./*/src/main/java/module-info.java
}

# prints_expected JAVA_ARGUMENT...: runs the project's program, and compares its schemas and results with expected.txt.
prints_expected() {
  "$JAVA_HOME/bin/java" "$@" >actual.txt
  diff -u expected.txt actual.txt
}

# These builds are short, so the optimizing compiler would only compete with them.
export MAVEN_OPTS="${MAVEN_OPTS:-} -XX:TieredStopAtLevel=1 -XX:+UseSerialGC"

# snippet PAGE LANGUAGE: prints the page's first code block in that language.
snippet() { awk -v fence='```'"$2" '$0 == fence { on = 1; next } on && /^```/ { exit } on' "$root/$1"; }

# maven_project XML: prints a pom with that content.
maven_project() {
  echo "<project><modelVersion>4.0.0</modelVersion><groupId>app</groupId><artifactId>app</artifactId><version>1</version>$1</project>"
}
