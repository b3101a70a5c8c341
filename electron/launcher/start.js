#!/usr/bin/env node
// `npm start`, `npm run web` and the `crewbook` command.
import { spawnSync } from 'node:child_process'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { ensureBuilt, ROOT, say } from './project.js'
import { electronArguments, ensureRuntime, sandboxRemedy } from './runtime.js'

const USAGE = `Usage: crewbook [--web] [--backups FOLDER] [FILE...]

  FILE              a campaign, character or spreadsheet to import in the desktop app
  --web             serve Crewbook to your browser instead of opening the desktop app
  --backups FOLDER  keep backups in this folder from now on`

/** A failure this early means that the window never opened, as when there is no display. */
const STARTUP_MS = 10_000

/** @returns {{ web?: boolean, backups?: string, files: string[] }} */
function readArguments() {
  // npm runs scripts in the project's folder, and remembers the user's in INIT_CWD.
  const typed = (/** @type {string} */ path) => resolve(process.env.INIT_CWD ?? '', path)
  try {
    const { values, positionals } = parseArgs({
      options: {
        web: { type: 'boolean' },
        backups: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
      allowPositionals: true,
    })
    if (!values.help)
      return {
        web: values.web,
        backups: values.backups && typed(values.backups),
        files: positionals.map(typed),
      }
    console.log(USAGE)
    process.exit(0)
  } catch (error) {
    say(`${/** @type {Error} */ (error).message.split('. ')[0]}.\n\n${USAGE}`)
    process.exit(2)
  }
}

/**
 * Ends this process when the desktop app ends. Returns if the app could not start.
 * @param {string[]} files
 * @returns {void}
 */
function runDesktop(files) {
  const runtime = ensureRuntime()
  if (!runtime) return
  const started = Date.now()
  // Some editors' terminals set this, and it turns Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const { status } = spawnSync(runtime, electronArguments(files), { stdio: 'inherit', env })
  if (status === 0 || Date.now() - started > STARTUP_MS) process.exit(status ?? 1)
  say('Electron could not start on this computer, so Crewbook will run in your browser.')
  const remedy = sandboxRemedy(runtime)
  if (remedy) say(remedy)
}

const { web, backups, files } = readArguments()
ensureBuilt()
const { serve, keepBackupsIn } = await import(pathToFileURL(join(ROOT, 'out/main/server.js')).href)
try {
  if (backups) await keepBackupsIn(backups)
  if (!web) runDesktop(files)
  if (files.length > 0) say('To import your files in a browser, drop them on the page.')
  await serve()
} catch (error) {
  say(/** @type {Error} */ (error).message)
  process.exit(1)
}
