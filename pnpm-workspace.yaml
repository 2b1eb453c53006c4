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
  msgpackr-extract: false
