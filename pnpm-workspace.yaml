packages:
  - packages/*
  - apps/*
  - examples/*
  - tools

engineStrict: true
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
