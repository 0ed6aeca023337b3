#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail

apt-get update
# Add the toolchains of any other languages that students may use, such as default-jdk-headless.
apt-get install --yes g++ python3
tar --extract --file /autograder/source/judge-*.tar.gz --directory /opt
ln --symbolic /opt/judge/bin/judge /usr/local/bin
