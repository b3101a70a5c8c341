import { ensureBuilt, runTool } from './project.js'

ensureBuilt()
runTool('vitest/vitest.mjs', 'run')
runTool('@playwright/test/cli.js', 'test')
