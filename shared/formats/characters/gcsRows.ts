import { z } from 'zod'
import { LIMITS } from '../../limits'
import { refuse } from '../../refusal'
import { shaped } from './character'

const text = z.string().nullish()
const rowList = z
  .array(
    z.object({
      type: text,
      name: text,
      description: text,
      specialization: text,
      difficulty: text,
      notes: text,
      local_notes: text,
      legality_class: z.union([z.string(), z.number()]).nullish(),
      quantity: z.number().nullish(),
      cr: z.number().nullish(),
      disabled: z.boolean().nullish(),
      replacements: z.record(z.string(), z.string()).nullish(),
      calc: z.object({ level: z.number().nullish() }).nullish(),
      children: z.unknown().optional(),
      modifiers: z.unknown().optional(),
    }),
  )
  .nullish()

/** Traits, modifiers, skills and equipment are all trees of rows like this. */
export type GcsRow = NonNullable<z.infer<typeof rowList>>[number]

/** Every row in a tree, except those that are switched off and all below them. */
export function enabledRows(tree: unknown, part: string, depth: number = 0): GcsRow[] {
  if (depth > LIMITS.nesting) refuse(`This character's ${part} are nested more than ${LIMITS.nesting} deep.`)
  return (shaped(rowList, tree, part) ?? []).flatMap((row) =>
    row.disabled ? [] : [row, ...enabledRows(row.children, part, depth + 1)],
  )
}

export function isContainer(row: GcsRow): boolean {
  return row.children !== undefined || (row.type ?? '').endsWith('_container')
}

/** A row's text with its @Key@ placeholders filled in. */
export function filled(row: GcsRow, template: string | null | undefined): string {
  const replacements = row.replacements ?? {}
  return (template ?? '')
    .slice(0, LIMITS.nameLength * 5)
    .replace(/@([^@]+)@/g, (placeholder, key: string) =>
      Object.hasOwn(replacements, key) ? (replacements[key] ?? '') : placeholder,
    )
    .trim()
}
