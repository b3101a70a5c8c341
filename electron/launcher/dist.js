import { build, runTool } from './project.js'

build()
runTool('electron-builder/cli.js', '--publish', 'never', ...process.argv.slice(2))
