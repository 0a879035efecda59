#!/usr/bin/env bash
# Gradescope runs this once, to build its image. Zip it with run_autograder and the
# snailfair-VERSION.tgz that `npm pack` makes, all three at the zip's root.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

apt-get update
apt-get install -y ca-certificates curl faketime default-jdk-headless python3 gcc g++

# Ubuntu's own Node is too old.
curl -fsSL https://deb.nodesource.com/setup_22.x | bash -
apt-get install -y nodejs

npm install --global /autograder/source/snailfair-*.tgz
