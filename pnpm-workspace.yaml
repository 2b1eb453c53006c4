packages:
  - apps/*
  - data
  - packages/*
  - tools/*
engineStrict: true
updateNotifier: false
verifyDepsBeforeRun: install
allowBuilds:
  "@bufbuild/buf": false
  esbuild: false
  keytar: false
  msgpackr-extract: false
overrides:
  # Their newer versions need Node 22.
  knip>strip-json-comments: 5.0.3
  xml2js>sax: 1.4.1
# The only one: content's tests use @amulets/testing, whose small game is loaded by content.
ignoreWorkspaceCycles: true
