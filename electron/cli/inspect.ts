import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { checkFileSize } from '@shared/ipc/files'
import { Refusal, refuse } from '@shared/core/refusal'
import { isDirectory, readFolder } from '../files/noteFolders'
import { reportOn, reportOnNotes } from './report'

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EACCES: 'You do not have permission to read this file.',
}

function unopened({ code = '' }: NodeJS.ErrnoException): never {
  return refuse(CAUSES[code] ?? `This file cannot be opened (${code}).`)
}

async function inspect(path: string): Promise<object> {
  try {
    if (await isDirectory(path)) return await reportOnNotes(await readFolder(path))
    checkFileSize(basename(path), (await stat(path).catch(unopened)).size)
    return await reportOn(basename(path), await readFile(path).catch(unopened))
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    process.exitCode = 1
    return { error: error.message }
  }
}

const paths = process.argv.slice(2)
if (paths.length === 0) {
  console.error('Usage: npm run -s inspect -- FILE_OR_FOLDER...')
  process.exitCode = 2
}
for (const path of paths) console.log(JSON.stringify(await inspect(path)))
