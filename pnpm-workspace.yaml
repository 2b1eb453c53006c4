packages:
  - apps/*
  - data
  - packages/*
  - tools/*
engineStrict: true
updateNotifier: false
verifyDepsBeforeRun: install
allowBuilds:
  esbuild: false
  msgpackr-extract: false
