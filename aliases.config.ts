import { fileURLToPath } from 'node:url'

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

/** The `paths` of tsconfig.json, and a lighter icon, for the bundler and the test runner. */
export const alias: Record<string, string> = {
  '@shared': folder('shared'),
  '@renderer': folder('renderer'),
  '@resources': folder('resources'),
  // What each of Lucide's icons imports.
  '../createLucideIcon.mjs': folder('renderer/ui/drawIcon.ts'),
}
