import { z } from 'zod'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { shaped } from './character'

export const text = z.string().nullish()
/** GCS also reads a number that stands in quotes, as files that other programs wrote may have it. */
export const number = z
  .union([
    z.number(),
    z
      .string()
      .regex(/^-?\d+(\.\d+)?$/)
      .transform(Number),
  ])
  .nullish()

const rowList = z
  .array(
    z.object({
      id: text.catch(null),
      type: text,
      name: text,
      description: text,
      specialization: text,
      optional_specialization: text,
      difficulty: text,
      notes: text,
      local_notes: text,
      legality_class: z.union([z.string(), z.number()]).nullish(),
      quantity: number,
      cr: number,
      equipped: z.boolean().nullish(),
      weapons: z.unknown().optional(),
      disabled: z.boolean().nullish(),
      replacements: z.record(z.string(), z.string()).nullish(),
      // The skill that a technique rests on. Newer files hold a condition on its name.
      default: z
        .object({ name: z.union([text, z.object({ qualifier: text }).transform((name) => name.qualifier)]) })
        .nullish()
        .catch(null),
      calc: z.object({ level: number }).nullish().catch(null),
      children: z.unknown().optional(),
      modifiers: z.unknown().optional(),
    }),
  )
  .nullish()

/** Traits, modifiers, skills and equipment are all trees of rows like this. */
export type GcsRow = NonNullable<z.infer<typeof rowList>>[number]

/** Every row in a tree, except those that are switched off and all below them. Quantities count every container, and what lies in an unequipped one is unequipped. */
export function enabledRows(tree: unknown, part: string, depth: number = 0, parent?: GcsRow): GcsRow[] {
  if (depth > LIMITS.nesting) refuse(`This character's ${part} are nested more than ${LIMITS.nesting} deep.`)
  return (shaped(rowList, tree, part) ?? []).flatMap((row) => {
    // GCS leaves out a quantity of 0, and older containers have none.
    const quantity = (row.quantity ?? (isContainer(row) ? 1 : 0)) * (parent?.quantity ?? 1)
    const own = { ...row, quantity, equipped: Boolean(row.equipped) && (parent?.equipped ?? true) }
    return row.disabled ? [] : [own, ...enabledRows(row.children, part, depth + 1, own)]
  })
}

/** In version 5 a row has no type, and a container's id starts with a capital. */
export function isContainer(row: GcsRow): boolean {
  return (
    row.children !== undefined || (row.type ? row.type.endsWith('_container') : /^[A-Z]/.test(row.id ?? ''))
  )
}

/** A placeholder may list choices after its label, as in @Fear|Heights|Dark@, and is stored in a tidier form. */
const labelOf = (placeholder: string): string => placeholder.replace(/\|.*/s, '').trim()

/** A row's text with its @Key@ placeholders filled in. */
export function filled(row: GcsRow, template: string | null | undefined): string {
  const replacements = Object.entries(row.replacements ?? {})
  return (template ?? '')
    .slice(0, LIMITS.nameLength * 5)
    .replace(/@([^@]+)@/g, (_, key: string) => {
      const found =
        replacements.find(([each]) => each === key) ??
        replacements.find(([each]) => labelOf(each) === labelOf(key))
      return found?.[1] ?? `@${labelOf(key)}@`
    })
    .replace(/ \(\)/g, '')
    .trim()
}

export const notesOf = (row: GcsRow): string => filled(row, row.local_notes ?? row.notes)
