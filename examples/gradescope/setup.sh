#!/usr/bin/env bash
# Gradescope runs this once, to build its image. Zip it with run_autograder and the
# snailfair-VERSION.tgz that `npm pack` makes, all three at the zip's root.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

apt-get update
# The default JDK on Ubuntu 22.04 is 11, which is too old for many programs and for the fast clock.
apt-get install -y ca-certificates curl faketime openjdk-21-jdk-headless python3 gcc g++
useradd --no-create-home student

# Ubuntu's own Node is too old.
curl -fsSL https://deb.nodesource.com/setup_22.x | bash -
apt-get install -y nodejs

npm install --global /autograder/source/snailfair-*.tgz
