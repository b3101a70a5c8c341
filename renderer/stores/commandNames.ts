import type { Command } from '@shared/core/command'

export type AnyCommand = Command<unknown, unknown>

const exported = Object.values(
  import.meta.glob<Record<string, unknown>>('../../shared/*/commands/**/*.ts', { eager: true }),
).flatMap((module) => Object.entries(module))

/** Every command by the name that it is exported under, which minifying leaves alone. */
export const COMMANDS = new Map(
  exported.filter(
    (entry): entry is [string, AnyCommand] => typeof entry[1] === 'object' && 'run' in Object(entry[1]),
  ),
)
