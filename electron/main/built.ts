import { join } from 'node:path'

/** A path in `out/`, beside the main bundle. */
export const built = (path: string): string => join(import.meta.dirname, '..', path)
