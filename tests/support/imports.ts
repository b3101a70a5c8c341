import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { App } from './launch'

/** A small GCS character. Every one has the same id, as copies of one sheet do. */
export function gcsText(name: string, st: number, portrait?: string) {
  const scores = { st, dx: 11, iq: 12, ht: 10, will: 13, hp: st, basic_speed: 5.25, basic_move: 5 }
  return JSON.stringify({
    version: 5,
    id: 'A0000000000000000',
    profile: { name, portrait },
    attributes: Object.entries(scores).map(([attr_id, value]) => ({ attr_id, calc: { value } })),
    traits: [
      { id: 't1', name: 'Bad Temper', cr: 12, base_points: -10, calc: { points: -10 } },
      { id: 't2', name: 'Greed', cr: 9, base_points: -15, calc: { points: -22 } },
    ],
    skills: [{ id: 's1', name: 'Piloting', difficulty: 'dx/a', calc: { level: 14 } }],
    equipment: [{ id: 'e1', description: 'Blaster', legality_class: '3', quantity: 1 }],
  })
}

/** Writes files and scripts the next open dialog to pick them. */
export async function willPick(app: App, files: Record<string, string | Uint8Array>) {
  for (const [name, contents] of Object.entries(files)) await writeFile(join(app.folder, name), contents)
  await app.willOpen(Object.keys(files).map((name) => join(app.folder, name)))
}

export const previewOf = (app: App) => app.page.getByRole('dialog', { name: 'Import', exact: true })

export async function preview(app: App, files: Record<string, string | Uint8Array>) {
  await willPick(app, files)
  await app.menu('Import files')
  await previewOf(app).waitFor()
  return previewOf(app)
}

export async function confirmImport(app: App) {
  await previewOf(app).getByRole('button', { name: 'Import', exact: true }).click()
  await previewOf(app).waitFor({ state: 'detached' })
}
