import { importedBefore, lookalikeOf } from '@shared/imports/commands/match'
import type { Id } from '@shared/core/fields'
import type { State } from '@shared/campaign/state'
import { maxBy, nameKey } from '@shared/core/lists'
import { activeCrews } from '@shared/crews/family'
import { crewsOf } from '@shared/crews/roster'
import { countText } from '@shared/core/text/format'
import type { OpenedFile } from '@renderer/host'
import { router } from '@renderer/screens'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import { clearToasts } from '@renderer/ui/toasts'
import { withProgress } from '../backups/public/progress'
import ImportDialog from './ImportDialog.vue'
import type { Part } from './parts'
import { onScreen } from './public/openImport'
import { portraitOf } from './public/portrait'
import { Reader } from './reader'

async function withPortrait(part: Part): Promise<Part> {
  if (part.kind !== 'character' || !part.character.portrait) return part
  const { character } = part
  try {
    const bytes = Uint8Array.from(atob(part.character.portrait), (byte) => byte.charCodeAt(0))
    return { ...part, portrait: await portraitOf(bytes) }
  } catch {
    const leftOut = [
      ...character.leftOut,
      'The portrait: it is damaged, or in a format that Crewbook cannot show.',
    ]
    return { ...part, character: { ...character, leftOut } }
  }
}

async function readParts(reader: Reader, source: OpenedFile[] | string): Promise<Part[]> {
  const setting = { campaign: useCampaign().state.campaign, kind: onScreen.place?.().kind ?? 'roster' }
  if (typeof source === 'string') return reader.jobs.readPasted({ ...setting, text: source })
  const read = await Promise.all(source.map((file) => reader.jobs.readFile({ ...setting, file })))
  // Files that cannot be read come first, where they are seen without scrolling.
  const isRefused = ({ kind }: Part): number => Number(kind === 'refused')
  return Promise.all(
    read
      .flat()
      .sort((a, b) => isRefused(b) - isRefused(a))
      .map(withPortrait),
  )
}

/** The crew on screen, the crew of someone who is imported again, or the crew that a file is named after. */
function likelyCrew(state: State, parts: readonly Part[]): Id | undefined {
  const shown = state.crews.get(onScreen.place?.().crewId ?? String(router.currentRoute.value.params.id))
  const [again] = parts.flatMap((part) =>
    part.kind === 'character'
      ? (importedBefore(state, part.character)[0] ?? lookalikeOf(state, part.character) ?? [])
      : [],
  )
  const named = activeCrews(state).filter(({ name }) =>
    parts.some(({ title }) => nameKey(title).startsWith(nameKey(name))),
  )
  return (shown ?? (again && crewsOf(state, again.person.id)[0]) ?? maxBy(named, ({ name }) => name.length))
    ?.id
}

export async function openPreview(source: OpenedFile[] | string): Promise<void> {
  const reader = new Reader()
  try {
    const what = typeof source === 'string' ? 'the cells' : countText(source.length, 'file')
    const found = await withProgress(`Reading ${what}…`, () => readParts(reader, source))
    const startCrewId = likelyCrew(useCampaign().state, found)
    // They would lie over the preview's buttons.
    clearToasts()
    const path = await openDialog<string>(ImportDialog, { found, reader, startCrewId })
    if (path) await router.push(path)
  } finally {
    reader.stop()
  }
}
