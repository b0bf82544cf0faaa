packages:
  - packages/*
  - apps/*
  - tools

engineStrict: true
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
