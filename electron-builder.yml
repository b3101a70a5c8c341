appId: org.crewbook.app
productName: Crewbook
copyright: Copyright © 2026 Crewbook maintainers
icon: resources/icons/icon.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  output: dist
  buildResources: resources/icons

# Every library is bundled into out/, so no node_modules ship.
files:
  - out/{main,preload,renderer}/**
  - '!out/main/server.js'
  - LICENSE
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Flipping a fuse breaks the signature without which Apple silicon will not start the app.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: crewbook
    name: Crewbook campaign
    description: Crewbook campaign
    mimeType: application/x-crewbook
    role: Viewer

win:
  target: nsis
nsis:
  # Windows registers a file type only for an install that serves all users.
  perMachine: true

mac:
  target: dmg
  category: public.app-category.role-playing-games

linux:
  # The deb installs the AppArmor profile that the sandbox needs on Ubuntu 24.04.
  target: [deb, AppImage]
  executableName: crewbook
  category: Game
  maintainer: Crewbook maintainers
appImage:
  # Left out, this defaults to --no-sandbox.
  executableArgs: []

extraMetadata:
  # A deb must name a home page, and Crewbook has none.
  homepage: about:blank
